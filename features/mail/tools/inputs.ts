import { z } from 'zod';

export const words = (about: string) => z.string().trim().max(200).optional().describe(about);

export const from = words('Who wrote it');
export const number = z.number().int().min(-1).max(100).optional().describe('Its place in the last list, from 1');

/** The fields that say which message is meant. */
export const meantShape = {
  from,
  about: words('Words of its subject or text'),
  when: words('Such as: today, yesterday, since Monday, in the last hour'),
  unread: z.boolean().optional(),
  number,
  step: z.number().int().min(-1).max(1).optional(),
  latest: z.boolean().optional(),
};

/** Shows a model only these fields, of the tool and of its earlier calls. */
export function showing(shape: z.ZodRawShape) {
  const isShown = ([name]: [string, unknown]): boolean => name in shape;
  return {
    input: z.object(shape),
    restate: (stored: unknown): unknown => Object.fromEntries(Object.entries(Object(stored)).filter(isShown)),
  };
}
