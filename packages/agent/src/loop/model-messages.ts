import type { ModelMessage } from 'ai';
import type { Receipt } from '#protocol/index';
import type { Tool } from '../tools/tool.ts';
import type { Message } from './history.ts';

/** Nine letters and digits, which is the one form of id that every provider takes. */
const callIdOf = ({ id }: Receipt): string => id.replaceAll('-', '').slice(0, 9);

/**
 * A call that ended in a question for the user is not shown as a failure, since a small model copies that word. The question
 * is shown only if the reply has it too, because outside text is tracked by the reply.
 */
const shownResult = ({ status, say }: Receipt, reply: string): string =>
  status === 'failed' && say.endsWith('?') && reply.includes(say) ? say : status;

/**
 * Messages as the AI SDK takes them. An earlier reply follows the calls that were made for it, since a model that sees
 * only replies learns to reply without calling. It sees just the status of each result, because the reply says the rest.
 */
export function modelMessages(messages: Message[], tools: Tool[]): ModelMessage[] {
  return messages.flatMap(({ role, content, calls = [] }): ModelMessage[] => {
    if (calls.length === 0) return [{ role, content }];
    const parts = calls.map((receipt) => ({ receipt, toolCallId: callIdOf(receipt), toolName: receipt.tool }));
    const inputOf = ({ tool, arguments: stored }: Receipt): unknown =>
      tools.find(({ name }) => name === tool)?.forModel?.restate(stored) ?? stored;
    return [
      {
        role: 'assistant',
        content: parts.map(({ receipt, ...call }) => ({ type: 'tool-call', ...call, input: inputOf(receipt) })),
      },
      {
        role: 'tool',
        content: parts.map(({ receipt, ...call }) => ({
          type: 'tool-result',
          ...call,
          output: { type: 'text', value: shownResult(receipt, content) },
        })),
      },
      { role, content },
    ];
  });
}
