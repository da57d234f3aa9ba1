import { z } from 'zod';
import { method } from '#protocol/method';

export const listSchema = z.object({
  name: z.string(),
  items: z.array(z.object({ id: z.string(), text: z.string() })),
});
export type List = z.infer<typeof listSchema>;

const methods = {
  'list.all': method('Lists, with their items.', {}, { lists: z.array(listSchema) }),
};

export const protocol = { methods, topics: ['lists'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    lists: typeof protocol;
  }
}
