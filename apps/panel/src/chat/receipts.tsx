import type { ReactNode } from 'react';
import type { Receipt } from '#protocol/index';
import { formatArguments, formatDate, Icon, phrase, t, translated, Verbatim } from '#ui/index.ts';
import { FEATURES } from '../features.ts';
import { together } from '../shell/slot.tsx';
import { receiptInWords } from './receipt-words.ts';

const ALLOWED_BY: Record<string, string> = {
  task: phrase("The task's own tools"),
  user: phrase('You'),
  voice: phrase('You, by voice'),
  flag: '--allow',
  standing: phrase('A standing approval'),
  routine: phrase('A routine'),
  nobody: phrase('Nobody'),
};

interface Showing {
  open?: boolean;
  /** The reply that they stand under. */
  reply?: string;
}

function ReceiptSlip({ receipt, open, reply }: Showing & { receipt: Receipt }): ReactNode {
  const { label, tone, what } = receiptInWords(receipt, reply);
  return (
    <details className="receipt" open={open}>
      <summary>
        <span className={`receipt-outcome ${tone}`}>
          {tone !== 'plain' && <Icon name={tone === 'good' ? 'check' : 'alert'} />}
          {label}
        </span>
        <span className="receipt-say" dir="auto">
          {what}
        </span>
      </summary>
      <dl className="facts">
        <dt>{receipt.answeredBy ? t('Asked') : t('Result')}</dt>
        <dd>{receipt.say}</dd>
        <dt>{t('Tool')}</dt>
        <dd>
          <code>{receipt.tool}</code>
        </dd>
        <dt>{t('Arguments')}</dt>
        <dd>
          <Verbatim>{formatArguments(receipt.arguments)}</Verbatim>
        </dd>
        <dt>{t('Effect')}</dt>
        <dd>{receipt.effect === 'change' ? t('Changes something') : t('Only reads')}</dd>
        <dt>{t('Allowed by')}</dt>
        <dd>{translated(ALLOWED_BY)[receipt.allowedBy] ?? receipt.allowedBy}</dd>
        <dt>{t('Time')}</dt>
        <dd>{formatDate(receipt.at, { dateStyle: 'medium', timeStyle: 'medium' })}</dd>
      </dl>
    </details>
  );
}

export function Receipts({ receipts, open = false, reply }: Showing & { receipts: Receipt[] }): ReactNode {
  if (receipts.length === 0) return null;
  return (
    <ul className="receipts" aria-label={t('Receipts')}>
      {receipts.map((receipt) => (
        <li key={receipt.id} data-tool={receipt.tool}>
          <ReceiptSlip receipt={receipt} open={open} reply={reply} />
          {!open && together(FEATURES.map(({ ReceiptAction }) => ReceiptAction && <ReceiptAction receipt={receipt} />))}
        </li>
      ))}
    </ul>
  );
}
