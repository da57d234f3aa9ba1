import { CommanderError } from 'commander';
import { type ErrorCode, type Failure, type SaysoError, toFailure, usageError } from '#protocol/index';
import { note } from './output.ts';

const EXIT_CODES: Partial<Record<ErrorCode, number>> = { usage: 2, audio: 3, database: 5, cancelled: 130 };

/** The process exits with the highest code that was passed here. */
export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(code, Number(process.exitCode ?? 0));
}

export const exitCodeOf = ({ code }: Failure): number => EXIT_CODES[code] ?? 1;

/** Replies name the panel's Settings page, by that name in every language. These commands do the same at a terminal. */
export const commandsFor = (text: string): string =>
  /\bSettings\b/.test(text)
    ? 'At a terminal, `sayso setup` connects a model, and `sayso config` changes a setting.'
    : '';

export const failureLine = ({ message }: Failure): string => `sayso: ${message} ${commandsFor(message)}`.trimEnd();

/** Says what went wrong in one sentence, and sets the exit code. */
export function reportFailure(error: unknown): Failure {
  const failure = toFailure(error);
  if (error instanceof CommanderError) {
    // Commander has printed its own message, or the help.
    raiseExitCode(error.exitCode === 0 ? 0 : 2);
    return failure;
  }
  note(failureLine(failure));
  if (process.argv.includes('--verbose') && error instanceof Error) note(error.stack ?? '');
  raiseExitCode(exitCodeOf(failure));
  return failure;
}

export const invalidFlag = (flag: string, value: unknown, expected: string): SaysoError =>
  usageError(`The value "${value}" of --${flag} is invalid: expected ${expected}.`);
