import { z } from 'zod';

const MAX_MESSAGES = 10_000;
const ONLY_TEXT = 'expected text; Sayso takes no images, audio or files in a message';

const content = z
  .union([z.string(), z.array(z.object({ type: z.literal('text'), text: z.string() }))], ONLY_TEXT)
  .nullish()
  .transform((given) => (Array.isArray(given) ? given.map(({ text }) => text).join('\n') : (given ?? '')).trim());

const messageSchema = z.object({
  role: z.enum(['system', 'developer', 'user', 'assistant', 'tool', 'function']),
  content,
});
export type Message = z.infer<typeof messageSchema>;

export const chatSchema = z.object({
  model: z.string(),
  messages: z.array(messageSchema).min(1).max(MAX_MESSAGES),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  n: z.literal(1, 'expected 1; a request is carried out once').nullish(),
  response_format: z.object({ type: z.string() }).nullish(),
});
export type Chat = z.infer<typeof chatSchema>;

export const isInstruction = ({ role }: Message): boolean => role === 'system' || role === 'developer';

/** The user's request and the dialogue before it. There is none if the dialogue does not end with the user. */
export function split(messages: Message[]): { instructions: Message[]; earlier: Message[]; request?: string } {
  const instructions = messages.filter(isInstruction);
  const dialogue = messages.filter((message) => !isInstruction(message));
  const last = dialogue.at(-1);
  if (last?.role !== 'user') return { instructions, earlier: dialogue };
  return { instructions, earlier: dialogue.slice(0, -1), request: last.content };
}
