import { z } from 'zod';
import { decisionSchema } from '#protocol/turn';

export const MAX_LESSON_CHARACTERS = 300;

export const layerSchema = z
  .enum([...decisionSchema.options, 'example'])
  .describe('A deliberate decision, or `example`: a request that quick selection should give to `task`.');
export type Layer = z.infer<typeof layerSchema>;

export const lessonSchema = z.object({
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
const nothing = z.object({});

const methods = {
  'guidance.list': {
    about: 'Lessons, the newest first.',
    params: nothing,
    result: z.object({ lessons: z.array(lessonSchema) }),
  },
  'guidance.add': {
    about: 'Teach a lesson.',
    params: z.object({ layer: layerSchema, task: z.string().optional(), text }),
    result: id,
  },
  'guidance.edit': { about: 'Reword a lesson.', params: id.extend({ text }), result: nothing },
  'guidance.enable': {
    about: 'Use a lesson again, or stop using it.',
    params: id.extend({ enabled: z.boolean() }),
    result: nothing,
  },
  'guidance.rollback': { about: 'Take back the last edit of a lesson.', params: id, result: nothing },
  'guidance.remove': { about: 'Delete a lesson.', params: id, result: nothing },
} as const;

export const protocol = { methods, topics: ['guidance'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    guidance: typeof protocol;
  }
}
