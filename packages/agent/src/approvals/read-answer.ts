import { languages } from '#language/files';
import type { Answer, Receipt } from '#protocol/index';
import type { Answering, Exchange } from '../loop/turn.ts';
import { grammar, mentions } from './wording.ts';

/** After this long, a spoken yes may be meant for somebody else, and the question is asked again. */
const SPOKEN_ANSWER_MS = 2 * 60_000;

const QUESTION_MARK = /[?？¿؟]/;
/** What the rule `answer` gives, the safest first. */
const READINGS = ['no', 'soft-no', 'always', 'yes', 'soft-yes', 'amend'] as const;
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
  if (later.some(({ reply }) => QUESTION_MARK.test(reply) || mentions('invitation', reply))) return undefined;
  // A model can make an offer in words that no rule knows.
  return { ...asked, since: later.length, mayBeOvertaken: later.some(({ modelCalls }) => modelCalls !== 0) };
}

const readings = <Value>(rule: string, text: string): Value[] =>
  languages().flatMap((language) => grammar.readAll<Value>(rule, text, language));

/** The language of an answer that is one in no other. A lone "y" or "n" is typed in any. */
function onlyLanguageOf(rule: string, text: string): string | undefined {
  const [only, other] = languages().filter((language) => grammar.readAll(rule, text, language).length > 0);
  return other || text.trim().length < 2 ? undefined : only;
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
  const { receipt, exchange, since, mayBeOvertaken } = question;
  const found = (answer: Answering['answer'], soft = false) => {
    const language = onlyLanguageOf(receipt.status === 'uncertain' ? 'outcome' : 'answer', text);
    return { receiptId: receipt.id, answer, soft, language };
  };
  const isAsking = QUESTION_MARK.test(text);
  if (receipt.status === 'uncertain') {
    const [outcome, ...others] = new Set(readings<Answer>('outcome', text));
    return outcome && others.length === 0 && since === 0 && !isAsking ? found(outcome) : undefined;
  }

  const read = readings<string>('answer', text);
  const reading = READINGS.find((one) => read.includes(one) && (!isAsking || one === 'amend'));
  if (!reading) return undefined;
  if (reading === 'amend')
    return since === 0 && receipt.status === 'awaiting-approval' ? found('amend', true) : undefined;
  const soft = reading.startsWith('soft-');
  const answer = reading.replace('soft-', '') as Answer;
  if (since > 0 && (soft || receipt.status === 'expired')) return undefined;
  if (answer === 'no') return found(answer, soft);

  const unheard = exchange.heard !== undefined && exchange.heard < exchange.reply.length * 0.8;
  const stale = at.getTime() - Date.parse(receipt.at) > SPOKEN_ANSWER_MS;
  // What must be asked each time, such as unlocking a door, takes no yes once the talk has moved on, even a typed one.
  const isPassedOver = since > 0 && !receipt.mayAlwaysAllow;
  const isDoubtful =
    mayBeOvertaken || isPassedOver || (spoken && (since > 0 || unheard || stale || answer === 'always'));
  return found(isDoubtful ? 'again' : answer, soft);
}
