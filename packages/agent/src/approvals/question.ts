import type { Db } from '#db/database';
import { formatList } from '#language/formats';
import { localeOf } from '#language/replies';
import { capitalised } from '#language/sentence';
import { nameInWords } from '#language/words';
import type { Receipt } from '#protocol/index';
import { ownerOf } from '../gate/owned-tools.ts';
import type { Reason } from '../gate/policy.ts';
import type { Tool } from '../tools/tool.ts';
import { describeCall } from './describe.ts';
import { say } from './wording.ts';

interface Asking {
  db: Db;
  conversationId: string;
  language: string;
  reason?: Reason;
  /** The age of a request that is too old to act on. */
  staleMinutes?: number;
  /** The tools whose outside text the caller had read. */
  from: string[];
  misheard?: string[];
}

function ago(minutes: number, language: string): string {
  const format = new Intl.RelativeTimeFormat(localeOf(language, 'dates'));
  return minutes < 120 ? format.format(-minutes, 'minute') : format.format(-Math.floor(minutes / 60), 'hour');
}

function why(tool: Tool, { language, reason, staleMinutes = 0, from, misheard = [] }: Asking): string[] {
  if (reason === 'misheard') return [say(language, 'why_misheard', { words: misheard.join(' ') })];
  const prefix = ownerOf(tool.name);
  const owner = tool.hints?.owner ?? (prefix && nameInWords(prefix));
  if (!reason || reason === 'always' || reason === 'each-time') {
    return [say(language, `why_${tool.asksAbout ?? (owner ? 'owner' : 'other')}`, { owner })];
  }
  const owners = [...new Set(from.map((source) => nameInWords(ownerOf(source) ?? '')))];
  const key = reason === 'outside' && owners.every(Boolean) ? 'why_outside_from' : `why_${reason}`;
  const cause = say(language, key, { sources: formatList(language, owners), age: ago(staleMinutes, language) });
  return owner ? [cause, say(language, 'through', { owner })] : [cause];
}

/** The question says why the user is asked, and then what a yes would do. */
export async function questionAbout(
  tool: Tool,
  input: unknown,
  asking: Asking,
): Promise<{ what: string; question: string }> {
  const { language } = asking;
  const what = (await tool.describeFully?.(input, asking)) ?? describeCall(tool, input, language);
  return { what, question: [...why(tool, asking), say(language, 'question', { what: capitalised(what) })].join(' ') };
}

/** Tells of each change whose outcome is unknown. Plain words settle the last. */
export const askToSettle = (uncertain: Receipt[], language: string): string =>
  [...uncertain.map((receipt) => receipt.say), say(language, uncertain.length > 1 ? 'settle_last' : 'settle')].join(
    ' ',
  );
