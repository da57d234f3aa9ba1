import { z } from 'zod';

export const reasoningSchema = z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh']);
export type Reasoning = z.infer<typeof reasoningSchema>;

/** The front matter of a task file. */
export const taskHeaderSchema = z.strictObject({
  description: z.string().trim().min(1).describe('What the task is for. Selection reads it.'),
  examples: z.array(z.string()).default([]).describe('Requests that should select the task.'),
  executor: z
    .enum(['model', 'codex', 'direct', 'none'])
    .default('model')
    .describe('`direct` runs without a model when it understands the whole request, and as `model` otherwise.'),
  tools: z.array(z.string()).default([]).describe('The tools that it brings. `*` matches any run of characters.'),
  sentences: z
    .record(z.string(), z.record(z.string(), z.array(z.string())))
    .optional()
    .describe('For each language and tool, the templates of the requests that call it with no model.'),
  fence: z.boolean().optional().describe('Its prompt and tools never share an attempt with those of another task.'),
  instructions: z.array(z.string()).default([]).describe('Files in `instructions/`, appended to the prompt.'),
  done: z.string().optional().describe('What counts as done. The judge reads it.'),
  requires: z.array(z.string()).default([]).describe('A successful receipt of one of these tools is needed.'),
  model: z.string().optional().describe('A model other than the configured one.'),
  reasoning: reasoningSchema.optional().describe('The reasoning effort.'),
  deliberate: z.boolean().default(false).describe('Use the model for retrieval, composition and completion.'),
  call: z.string().optional().describe('A tool that code calls with the request. Its receipt is the reply.'),
  timeout: z
    .int()
    .min(1)
    .max(86_400)
    .optional()
    .describe(
      'The seconds that one run of Codex may take. For another executor, it lengthens the deadline of the turn.',
    ),
  folder: z
    .boolean()
    .optional()
    .describe('False gives Codex an empty workspace, whatever folder is being talked about.'),
  fallback: z.string().optional().describe('The task that takes over when Codex is not set up.'),
});

export type TaskHeader = z.infer<typeof taskHeaderSchema>;

export interface Task extends TaskHeader {
  name: string;
  prompt: string;
  /** The text of each linked instruction, in order. */
  instructionTexts: string[];
  /** Changes whenever the task or one of its instructions does. */
  digest: string;
}
