import { SaysoError } from '#protocol/errors';
import type { Command, Pending, ToolCall } from '../tools/command.ts';

type Arguments = ToolCall['arguments'];

/** A choice between several calls of one tool, or a yes or no to one. */
export function offer(
  tool: string,
  options: { label: string; arguments: Arguments }[],
  { all, together }: { all?: Arguments; together?: boolean } = {},
): Pending {
  return {
    tool,
    arguments: {},
    options: options.map(({ label, arguments: input }) => ({ label, calls: [{ tool, arguments: input }] })),
    all: all && [{ tool, arguments: all }],
    together,
  };
}

/** The command that asks the user about a request. */
export const question = (text: string, pending: Pending): Command => ({ tool: pending.tool, question: text, pending });

class Asking extends SaysoError {
  constructor(
    text: string,
    readonly pending: Pending,
  ) {
    super('refused', text);
  }
}

/** Ends a tool's call with nothing changed, and puts a question to the user. */
export function ask(text: string, pending: Pending): never {
  throw new Asking(text, pending);
}

export const pendingOf = (error: unknown): Pending | undefined => (error instanceof Asking ? error.pending : undefined);

/** The last request that these calls left pending, unless its tool went on to succeed. */
export function stillPending(calls: { tool: string; status: string; pending?: Pending }[]): Pending | undefined {
  const index = calls.findLastIndex(({ pending }) => pending);
  const asked = calls[index];
  const isDone = calls.slice(index + 1).some(({ tool, status }) => tool === asked?.tool && status === 'succeeded');
  return isDone ? undefined : asked?.pending;
}
