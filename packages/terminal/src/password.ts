import { isCancel, password } from '@clack/prompts';
import { SaysoError } from '#protocol/index';
import { readPiped } from './piped.ts';

/** Asks at a terminal, without showing it, and otherwise reads standard input. An argument would show in the list of processes. */
export async function readPassword(message: string): Promise<string> {
  if (!process.stdin.isTTY) return (await readPiped()).replace(/\n$/, '');
  const given = await password({ message, output: process.stderr });
  if (isCancel(given)) throw new SaysoError('cancelled', 'Nothing was changed.');
  return typeof given === 'string' ? given : '';
}
