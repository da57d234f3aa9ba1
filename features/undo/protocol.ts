import { z } from 'zod';
import { method } from '#protocol/method';
import { toolCallSchema } from '#protocol/turn';

const undoableSchema = z.object({
  id: z.string().describe("Its receipt's, if it has one."),
  turnId: z.string(),
  say: z.string().describe('What happened.'),
  at: z.string(),
  call: toolCallSchema.describe('Undoes it, as the `call` of `turn.submit`.'),
});

const methods = {
  'undo.list': method(
    'The changes that can be undone from a conversation, newest first.',
    {
      session: z.string().trim().min(1).max(100).optional(),
      conversationId: z.guid().optional().describe('The default is the latest.'),
    },
    {
      changes: z.array(undoableSchema),
      last: toolCallSchema.describe('The call that "undo that" would begin with.'),
      undone: z.array(z.string()).describe('The ids of the receipts that are undone.'),
    },
  ),
};

export const protocol = { methods, topics: ['undo'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    undo: typeof protocol;
  }
}
