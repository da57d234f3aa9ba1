import type { ReactNode } from 'react';
import type { Receipt } from '#protocol/index';
import { formatArguments, Icon, Verbatim } from '#ui/index.ts';
import { FEATURES } from '../features.ts';
import { together } from '../shell/slot.tsx';
import { receiptInWords } from './receipt-words.ts';

const ALLOWED_BY: Record<string, string> = {
  task: "The task's own tools",
  user: 'You',
  voice: 'You, by voice',
  flag: '--allow',
  standing: 'A standing approval',
  routine: 'A routine',
  nobody: 'Nobody',
};

function ReceiptSlip({ receipt, open }: { receipt: Receipt; open: boolean }): ReactNode {
  const { label, tone, what } = receiptInWords(receipt);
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
        <dt>{receipt.answeredBy ? 'Asked' : 'Result'}</dt>
        <dd>{receipt.say}</dd>
        <dt>Tool</dt>
        <dd>
          <code>{receipt.tool}</code>
        </dd>
        <dt>Arguments</dt>
        <dd>
          <Verbatim>{formatArguments(receipt.arguments)}</Verbatim>
        </dd>
        <dt>Effect</dt>
        <dd>{receipt.effect === 'change' ? 'Changes something' : 'Only reads'}</dd>
        <dt>Allowed by</dt>
        <dd>{ALLOWED_BY[receipt.allowedBy] ?? receipt.allowedBy}</dd>
        <dt>Time</dt>
        <dd>{new Date(receipt.at).toLocaleString()}</dd>
      </dl>
    </details>
  );
}

export function Receipts({ receipts, open = false }: { receipts: Receipt[]; open?: boolean }): ReactNode {
  if (receipts.length === 0) return null;
  return (
    <ul className="receipts" aria-label="Receipts">
      {receipts.map((receipt) => (
        <li key={receipt.id} data-tool={receipt.tool}>
          <ReceiptSlip receipt={receipt} open={open} />
          {!open && together(FEATURES.map(({ ReceiptAction }) => ReceiptAction && <ReceiptAction receipt={receipt} />))}
        </li>
      ))}
    </ul>
  );
}
