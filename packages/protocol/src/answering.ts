import type { Answer, TurnRequest } from './turn.ts';

const WORDS: Record<Answer, string> = {
  yes: 'Yes.',
  always: 'Yes, always.',
  no: 'No.',
  happened: 'It happened.',
  'did-not-happen': 'It did not happen.',
  'try-again': 'Try again.',
};

/** The request that a button or a command makes to answer one question. */
export function answering(receiptId: string, answer: Answer): Pick<TurnRequest, 'text' | 'answers'> {
  return { text: WORDS[answer], answers: { receiptId, answer } };
}

export const isAnswerLabel = (text: string): boolean => Object.values(WORDS).includes(text);
