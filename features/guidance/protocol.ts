import { z } from 'zod';
import { method } from '#protocol/method';
import { decisionSchema } from '#protocol/turn';

export const MAX_LESSON_CHARACTERS = 300;

const layerSchema = z
  .enum([...decisionSchema.options, 'example'])
  .describe('A deliberate decision, or `example`: a request that quick selection should give to `task`.');
export type Layer = z.infer<typeof layerSchema>;

const lessonSchema = z.object({
  id: z.string(),
  layer: layerSchema,
  task: z.string().nullable(),
  text: z.string(),
  earlier: z.array(z.string()).describe('What it said before each edit, oldest first.'),
  state: z.enum(['active', 'disabled', 'retired']),
  origin: z.enum(['review', 'correction', 'user']),
  source: z
    .object({ conversationId: z.string(), request: z.string() })
    .nullable()
    .describe('The request that taught it.'),
  uses: z.number(),
  failures: z.number().describe('Uses in a turn that fell short, or that the user corrected.'),
  createdAt: z.string(),
});
export type Lesson = z.infer<typeof lessonSchema>;

const id = z.object({ id: z.guid() });
const text = z
  .string()
  .trim()
  .min(1, 'the lesson is empty')
  .max(MAX_LESSON_CHARACTERS, `a lesson holds at most ${MAX_LESSON_CHARACTERS} characters`);

const methods = {
  'guidance.list': method('Lessons, the newest first.', {}, { lessons: z.array(lessonSchema) }),
  'guidance.add': method('Teach a lesson.', { layer: layerSchema, task: z.string().optional(), text }, id),
  'guidance.edit': method('Reword a lesson.', id.extend({ text }), {}),
  'guidance.enable': method('Use a lesson again, or stop using it.', id.extend({ enabled: z.boolean() }), {}),
  'guidance.rollback': method('Take back the last edit of a lesson.', id, {}),
  'guidance.remove': method(
    'Remove a lesson. It can be restored for a day, and the next start or change then deletes it.',
    id,
    {},
  ),
  'guidance.restore': method('Bring back a removed lesson, with its record.', id, {}),
};

export const protocol = { methods, topics: ['guidance'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    guidance: typeof protocol;
  }
}
