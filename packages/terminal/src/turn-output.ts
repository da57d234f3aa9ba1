import type { Failure, Receipt, TurnResult, TurnStatus } from '#protocol/index';
import { commandsFor, exitCodeOf, failureLine, raiseExitCode } from './failure.ts';
import type { GlobalFlags } from './options.ts';
import { aside, note, print, write } from './output.ts';

const EXIT_CODES: Partial<Record<TurnStatus, number>> = { incomplete: 4, 'needs-approval': 4, cancelled: 130 };

const MARKS: Partial<Record<Receipt['status'], string>> = { succeeded: '✓', 'awaiting-approval': '○' };

export function receiptLine({ status, tool, arguments: input }: Receipt): string {
  return `${MARKS[status] ?? '✗'} ${tool} ${JSON.stringify(input ?? {})}${status === 'succeeded' ? '' : ` (${status})`}`;
}

/** Prints one turn and sets the exit code. The reply streams to standard output, and the rest goes to standard error. */
export function turnPrinter(flags: GlobalFlags) {
  let streamed = '';
  let midLine = false;
  return {
    onText(delta: string) {
      streamed += delta;
      midLine = true;
      if (!flags.json) write(delta);
    },
    onProgress(text: string) {
      if (!flags.json && midLine) write('\n');
      midLine = false;
      aside(text);
    },
    /** `fields` come first in the line of JSON. */
    end(result: TurnResult, fields?: object) {
      const { reply, status, error, task, modelCalls, timings } = result;
      if (flags.json) print(flags, { ...fields, ...result, error: error?.message, errorCode: error?.code }, '');
      else {
        // If the host restarted, the final reply may not continue the text that was streamed.
        const rest = reply.startsWith(streamed)
          ? reply.slice(streamed.length)
          : reply.split(/(?<=[.?!])\s+|\n+/).every((sentence) => streamed.includes(sentence))
            ? ''
            : `\n${reply}`;
        if (midLine || rest) write(`${rest}\n`);
        for (const receipt of result.receipts) aside(receiptLine(receipt));
        if (status === 'running') aside('`sayso history` will have the result. With --wait, a command stays for it.');
        if (status === 'no-action' && commandsFor(reply)) aside(commandsFor(reply));
        if (status === 'cancelled') aside('Cancelled.');
        if (status === 'no-action' && !reply) aside('Nothing to do.');
      }
      if (flags.verbose) aside(`${task}, ${modelCalls} model calls, ${JSON.stringify(timings)}`);
      if (error) note(failureLine(error));
      raiseExitCode(status === 'failed' && error ? exitCodeOf(error) : (EXIT_CODES[status] ?? 0));
    },
  };
}

export type TurnPrinter = ReturnType<typeof turnPrinter>;

/** What `printNoTurn` says of a file that failed or was cancelled. */
export function failedFields({ code, message }: Failure) {
  return { status: code === 'cancelled' ? code : 'failed', error: message, errorCode: code };
}

/** The line for a file that led to no turn. */
export function printNoTurn(
  flags: GlobalFlags,
  fields: { file: string; status: string } & Record<string, unknown>,
): void {
  const line = { transcript: '', task: null, reply: '', modelCalls: 0, receipts: [], timings: {} };
  if (flags.json) print(flags, { ...{ file: fields.file }, ...line, ...fields }, '');
  else if (fields.status === 'no-speech') aside(`${fields.file}: no speech`);
  else if (fields.status === 'ignored') aside(`${fields.file}: no wake word`);
}
