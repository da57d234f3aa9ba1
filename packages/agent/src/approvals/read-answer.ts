import { answerWords, FIRM_YES, NO, phrases, SOFT_YES } from '#language/yes-or-no';
import type { Answer, Receipt } from '#protocol/index';
import type { Answering, Exchange } from '../loop/turn.ts';

/** After this long, a spoken yes may be meant for somebody else, and the question is asked again. */
const SPOKEN_ANSWER_MS = 2 * 60_000;

const ABOUT_APPROVAL: [Answer, RegExp][] = [
  ['yes', phrases(FIRM_YES, SOFT_YES)],
  ['no', phrases(NO)],
  ['always', /^((yes|yeah) )?(always( allow( (it|that|this))?)?|allow (it |that )?always)$/],
];
const ABOUT_UNCERTAIN: [Answer, RegExp][] = [
  ['try-again', /^((yes|no) )?((try|do) (it )?again|retry( it)?|another try)$/],
  ['did-not-happen', /^(no )?(it|that) (didn't|did not)( (happen|work|go through))?$/],
  ['happened', /^(yes )?(it|that) (happened|did( happen)?|worked|went through)$/],
];
const INVITES_A_YES =
  /[?？]|\b(if you|let me know|just (ask|say)|(want|like) me to|I (can|could)|happy to|say the word)\b/i;
const AMENDS = new RegExp(
  `^(${FIRM_YES}|${SOFT_YES}|no|nope|wait|actually) .*\\b(but|instead|only|except|rather|make (it|that)|change (it|that))\\b`,
  'u',
);
const ASKED: Receipt['status'][] = ['awaiting-approval', 'approved', 'declined', 'expired', 'uncertain'];

const isOpen = ({ status, answeredBy }: Receipt): boolean => !answeredBy && ASKED.includes(status);

/** The receipt that the conversation's last question was about, unless the agent has asked or offered something else since. */
function lastQuestion(history: Exchange[]) {
  const asked = history
    .flatMap((exchange) => exchange.receipts.map((receipt) => ({ receipt, exchange })))
    .filter(({ receipt }) => receipt.answeredBy || ASKED.includes(receipt.status))
    .sort((a, b) => Date.parse(a.receipt.at) - Date.parse(b.receipt.at))
    .at(-1);
  if (!asked || !isOpen(asked.receipt)) return undefined;
  const later = history.filter(({ seq }) => seq > asked.exchange.seq).filter(({ at }) => at > asked.receipt.at);
  return later.some(({ reply }) => INVITES_A_YES.test(reply)) ? undefined : { ...asked, since: later.length };
}

export interface Words {
  text: string;
  spoken: boolean;
  /** When they were said, which may be before the question was. */
  at: Date;
}

/**
 * Reads the user's words as an answer to the last question. A yes counts only if it is all that they said. A `soft`
 * answer, such as "okay", may be meant as a command instead.
 */
export function readAnswer({ text, spoken, at }: Words, history: Exchange[]) {
  const question = lastQuestion(history);
  if (!question || text.length > 500 || at.getTime() < Date.parse(question.receipt.at)) return undefined;
  const { receipt, exchange, since } = question;
  const words = answerWords(text);
  const found = (answer: Answering['answer'], soft = false) => ({ receiptId: receipt.id, answer, soft });

  const answer = (receipt.status === 'uncertain' ? ABOUT_UNCERTAIN : ABOUT_APPROVAL).find(([, form]) =>
    form.test(words),
  )?.[0];
  if (receipt.status === 'uncertain') return answer && since === 0 ? found(answer) : undefined;
  if (!answer) {
    return AMENDS.test(words) && since === 0 && receipt.status === 'awaiting-approval'
      ? found('amend', true)
      : undefined;
  }
  const soft = answer === 'no' ? !/^n/.test(words) : answer === 'yes' && phrases(SOFT_YES).test(words);
  if (since > 0 && (soft || receipt.status === 'expired')) return undefined;
  if (answer === 'no') return found(answer, soft);

  const unheard = exchange.heard !== undefined && exchange.heard < exchange.reply.length * 0.8;
  const stale = at.getTime() - Date.parse(receipt.at) > SPOKEN_ANSWER_MS;
  return found(spoken && (since > 0 || unheard || stale || answer === 'always') ? 'again' : answer, soft);
}
