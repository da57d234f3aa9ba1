import { z } from 'zod';
import { usageError } from '#protocol/index';

const messageSchema = z.object({
  author: z.object({ role: z.enum(['user', 'assistant']) }),
  create_time: z.number().nullish(),
  // Anything else is addressed to a tool.
  recipient: z.literal('all').nullish(),
  metadata: z.object({ is_visually_hidden_from_conversation: z.literal(false).nullish() }).nullish(),
  content: z.object({
    content_type: z.enum(['text', 'multimodal_text']).optional(),
    parts: z.array(z.union([z.string(), z.object({ text: z.string() }).transform(({ text }) => text)]).catch('')),
  }),
});

const conversationSchema = z.object({
  id: z.string().nullish(),
  conversation_id: z.string().nullish(),
  title: z.string().nullish(),
  create_time: z.number().nullish(),
  current_node: z.string().nullish(),
  mapping: z.record(z.string(), z.object({ parent: z.string().nullish(), message: z.unknown().optional() })),
});

/**
 * A conversation of ChatGPT's `conversations.json` as records of the import format. It is a tree, since editing a
 * message starts a branch, and only the branch that the user ended on is taken, with only what they could see.
 */
export function chatGptRecords(value: unknown, place: string): object[] {
  const { data } = conversationSchema.safeParse(value);
  if (!data) throw usageError(`${place}: this is not a conversation as ChatGPT exports them.`);
  const { title, create_time } = data;
  const conversation = data.conversation_id ?? data.id ?? `${title} ${create_time}`;
  const nodes = new Map(Object.entries(data.mapping));
  const parents = new Set([...nodes.values()].map(({ parent }) => parent));

  const branch = new Set<string>();
  let id: string | null | undefined = data.current_node ?? [...nodes.keys()].findLast((key) => !parents.has(key));
  for (; id && !branch.has(id); id = nodes.get(id)?.parent) branch.add(id);

  return [...branch].reverse().flatMap((id) => {
    const message = messageSchema.safeParse(nodes.get(id)?.message).data;
    if (!message) return [];
    const text = message.content.parts.filter(Boolean).join('\n');
    return { id, conversation, title, role: message.author.role, text, at: message.create_time ?? create_time };
  });
}
