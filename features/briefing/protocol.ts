import { z } from 'zod';
import { method } from '#protocol/method';

const part = z.object({
  name: z.string().describe('Parts with the same name are chosen together.'),
  title: z.string(),
  isIncluded: z.boolean(),
  setUp: z.string().optional().describe('How to set it up.'),
  topic: z.string().optional().describe('The topic that changes when it does.'),
});
export type ShownPart = z.infer<typeof part>;

const item = z.object({ text: z.string(), label: z.string().optional(), link: z.string().optional() });

const methods = {
  'briefing.parts': method(
    'The parts that a briefing can have, in order.',
    {},
    { parts: z.array(part), today: z.iso.date() },
  ),
  'briefing.read': method(
    'What one part has for the rest of today. Its texts may be outside text.',
    { title: z.string().max(100), language: z.string().max(20).optional().describe('English is the default.') },
    {
      state: z.enum(['ready', 'not-set-up', 'down']),
      items: z.array(item),
      more: z.number().describe('How many further items there are.'),
      note: z.string(),
    },
  ),
  'briefing.choose': method(
    'Put a part into the briefing, or leave it out.',
    { name: z.string().max(100), isIncluded: z.boolean() },
    {},
  ),
};

export const protocol = { methods, topics: ['briefing'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    briefing: typeof protocol;
  }
}
