import { ANSWER_LABELS, type Answer } from '#protocol/index';
import { phrase, type ShownTurn, t } from '#ui/index.ts';

const ANSWERS: Record<Answer, string> = {
  yes: phrase('Yes.'),
  always: phrase('Yes, always.'),
  no: phrase('No.'),
  happened: phrase('It happened.'),
  'did-not-happen': phrase('It did not happen.'),
  'try-again': phrase('Try again.'),
};

/**
 * What stands above a reply as the user's words. A button's label may not name what it acted on, so it gives way to the
 * reply, which does. An answer's label is stored in English.
 */
export function requestShown({
  transcript,
  isPress,
  reply,
}: Pick<ShownTurn, 'transcript' | 'isPress' | 'reply'>): string {
  if (isPress && reply) return '';
  const answer = (Object.keys(ANSWERS) as Answer[]).find((one) => ANSWER_LABELS[one] === transcript);
  return answer ? t(ANSWERS[answer]) : transcript;
}
