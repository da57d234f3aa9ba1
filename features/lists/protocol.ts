import { z } from 'zod';

export const listSchema = z.object({
  name: z.string(),
  items: z.array(z.object({ id: z.string(), text: z.string() })),
});
export type List = z.infer<typeof listSchema>;

const methods = {
  'list.all': {
    about: 'Lists, with their items.',
    params: z.object({}),
    result: z.object({ lists: z.array(listSchema) }),
  },
} as const;

export const protocol = { methods, topics: ['lists'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    lists: typeof protocol;
  }
}
