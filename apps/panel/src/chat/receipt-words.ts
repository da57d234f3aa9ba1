import type { Receipt } from '#protocol/index';
import { capitalised, toolInWords } from '#ui/format.ts';
import { phrase, t } from '#ui/index.ts';

export interface ReceiptWords {
  label: string;
  tone: 'plain' | 'good' | 'warning' | 'bad';
  /** What happened, in a line. */
  what: string;
}

const OUTCOMES: Record<Receipt['status'], Omit<ReceiptWords, 'what'>> = {
  succeeded: { label: phrase('Done'), tone: 'good' },
  started: { label: phrase('Started'), tone: 'warning' },
  failed: { label: phrase('Failed'), tone: 'bad' },
  uncertain: { label: phrase('Uncertain'), tone: 'warning' },
  refused: { label: phrase('Not run'), tone: 'plain' },
  'awaiting-approval': { label: phrase('Needs approval'), tone: 'warning' },
  approved: { label: phrase('Approved'), tone: 'good' },
  declined: { label: phrase('Declined'), tone: 'plain' },
  expired: { label: phrase('Expired'), tone: 'plain' },
};

const HOLDS_JSON = /[{[]\s*["{[]/;

/**
 * A receipt's own sentence is used where it tells an outcome that the `reply` above it has not told in the same words.
 * Elsewhere it is a question, or is meant for a model.
 */
export function receiptInWords({ tool, status, say, data, answeredBy }: Receipt, reply = ''): ReceiptWords {
  const outcome = { ...OUTCOMES[status], label: t(OUTCOMES[status].label) };
  const action = toolInWords(tool);
  if (answeredBy) {
    if (status === 'succeeded') return { ...outcome, what: t('{action}. You said that it happened.', { action }) };
    if (status === 'failed') return { ...outcome, what: t('{action}. You said that it did not happen.', { action }) };
    if (status === 'uncertain') return { label: t('Tried again'), tone: 'plain', what: action };
  }
  if (status === 'expired' && Object(data).withdrawn)
    return {
      label: t('Withdrawn'),
      tone: 'plain',
      what: t('{action}. Its server was removed or replaced.', { action }),
    };
  const news = reply.includes(say) || HOLDS_JSON.test(say) ? action : say;
  if (status === 'failed' && say.endsWith('?')) return { label: t('Asked'), tone: 'plain', what: news };
  const putOff: string | undefined = status === 'refused' ? Object(data).putOff?.what : undefined;
  if (putOff) return { label: t('Put off'), tone: 'plain', what: capitalised(putOff) };
  return { ...outcome, what: ['succeeded', 'failed', 'uncertain'].includes(status) ? news : action };
}
