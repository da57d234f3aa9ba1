import type { Receipt } from '#protocol/index';
import { capitalised, toolInWords } from '#ui/format.ts';

export interface ReceiptWords {
  label: string;
  tone: 'plain' | 'good' | 'warning' | 'bad';
  /** What happened, in a line. */
  what: string;
}

const OUTCOMES: Record<Receipt['status'], Omit<ReceiptWords, 'what'>> = {
  succeeded: { label: 'Done', tone: 'good' },
  started: { label: 'Started', tone: 'warning' },
  failed: { label: 'Failed', tone: 'bad' },
  uncertain: { label: 'Uncertain', tone: 'warning' },
  refused: { label: 'Not run', tone: 'plain' },
  'awaiting-approval': { label: 'Needs approval', tone: 'warning' },
  approved: { label: 'Approved', tone: 'good' },
  declined: { label: 'Declined', tone: 'plain' },
  expired: { label: 'Expired', tone: 'plain' },
};

const HOLDS_JSON = /[{[]\s*["{[]/;

/** A receipt's own sentence is used where it tells the outcome. Elsewhere it is a question, or is meant for a model. */
export function receiptInWords({ tool, status, say, data, answeredBy }: Receipt): ReceiptWords {
  const [outcome, action] = [OUTCOMES[status], toolInWords(tool)];
  if (answeredBy) {
    if (status === 'succeeded') return { ...outcome, what: `${action}. You said that it happened.` };
    if (status === 'failed') return { ...outcome, what: `${action}. You said that it did not happen.` };
    if (status === 'uncertain') return { label: 'Tried again', tone: 'plain', what: action };
  }
  if (status === 'failed' && say.endsWith('?')) return { label: 'Asked', tone: 'plain', what: say };
  const putOff: string | undefined = status === 'refused' ? Object(data).putOff?.what : undefined;
  if (putOff) return { label: 'Put off', tone: 'plain', what: capitalised(putOff) };
  const tells = ['succeeded', 'failed', 'uncertain'].includes(status) && say !== '' && !HOLDS_JSON.test(say);
  return { ...outcome, what: tells ? say : action };
}
