import { expect, it } from 'vitest';
import { z } from 'zod';
import { grammarSchema, withoutAddedNulls } from './grammar-schema.ts';

const schema = z.toJSONSchema(
  z.object({
    name: z.string().max(5000).optional().describe('Its name.'),
    until: z.number().nullable(),
    items: z.array(z.object({ note: z.string().optional() })),
  }),
);

it('lets an optional property be null, keeps its description, and drops a bound too long to unroll', () => {
  const { name } = JSON.parse(JSON.stringify(grammarSchema(schema))).properties;
  expect(name).toMatchObject({ description: 'Its name.', oneOf: [{ type: 'string' }, { type: 'null' }] });
  expect(name.oneOf[0]).not.toHaveProperty('maxLength');
});

it('removes the nulls that stand for a missing property, and no others', () => {
  expect(withoutAddedNulls({ name: null, until: null, items: [{ note: null }] }, schema)).toEqual({
    until: null,
    items: [{}],
  });
});
