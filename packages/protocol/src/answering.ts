import type { Answer, TurnRequest } from './turn.ts';

export const ANSWER_LABELS: Record<Answer, string> = {
  yes: 'Yes.',
  always: 'Yes, always.',
  no: 'No.',
  happened: 'It happened.',
  'did-not-happen': 'It did not happen.',
  'try-again': 'Try again.',
};

/** The request that a button or a command makes to answer one question. */
export function answering(receiptId: string, answer: Answer): Pick<TurnRequest, 'text' | 'answers'> {
  return { text: ANSWER_LABELS[answer], answers: { receiptId, answer } };
}

export const isAnswerLabel = (text: string): boolean => Object.values(ANSWER_LABELS).includes(text);
