import { describedAs, type ToolCall } from '#agent/index';
import type { Phrases } from '#language/schedule/types';
import { FOLDER, phrasesIn, say } from './replies.ts';
import { describeUses } from './uses.ts';

type Input = { [Name in 'text' | 'which' | 'day']?: string | null } & { when?: Phrases; tools?: string[] };

/** What a call would do, to follow "Shall I". */
export function describeCall({ tool, arguments: input }: ToolCall, language: string): string | undefined {
  const { text, day, ...rest } = input as Input;
  const [when, which] = [phrasesIn(rest.when), phrasesIn([rest.which ?? '', day ?? ''])].map((all) => all.join(', '));
  const key = {
    reminder_set: when ? 'to_set' : 'to_set_untimed',
    reminder_cancel: which ? 'to_cancel' : 'to_cancel_any',
    reminder_change: text ? (when ? 'to_change_both' : 'to_reword') : 'to_change',
    routine_set: 'to_run',
    routine_grant: 'to_grant',
  }[tool];
  const what = key && describedAs(FOLDER, key)({ ...input, when, which }, language);
  return rest.tools?.length ? say(language, 'only_to', { what, uses: describeUses(rest.tools, language) }) : what;
}
