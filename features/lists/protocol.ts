import { z } from 'zod';
import { method } from '#protocol/method';

const itemsSchema = z.array(z.object({ id: z.string(), text: z.string() }));

export const listSchema = z.object({
  name: z.string(),
  items: itemsSchema,
  ticked: itemsSchema.describe('The items that are ticked off, which are not among `items`.'),
});
export type List = z.infer<typeof listSchema>;
export type Item = List['items'][number];

const methods = {
  'list.all': method('Lists, with their items.', {}, { lists: z.array(listSchema) }),
};

export const protocol = { methods, topics: ['lists'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    lists: typeof protocol;
  }
}
