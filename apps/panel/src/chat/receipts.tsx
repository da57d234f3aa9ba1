import type { ReactNode } from 'react';
import type { Receipt } from '#protocol/index';
import { formatArguments, Icon, Verbatim } from '#ui/index.ts';
import { FEATURES } from '../features.ts';
import { together } from '../shell/slot.tsx';

const OUTCOMES: Record<Receipt['status'], { label: string; tone: string }> = {
  succeeded: { label: 'Done', tone: 'good' },
  started: { label: 'Started', tone: 'warning' },
  failed: { label: 'Failed', tone: 'bad' },
  uncertain: { label: 'Uncertain', tone: 'warning' },
  refused: { label: 'Refused', tone: 'bad' },
  'awaiting-approval': { label: 'Needs approval', tone: 'warning' },
  approved: { label: 'Approved', tone: 'good' },
  declined: { label: 'Declined', tone: 'plain' },
  expired: { label: 'Expired', tone: 'plain' },
};
const ALLOWED_BY: Record<string, string> = {
  task: "The task's own tools",
  user: 'You',
  voice: 'You, by voice',
  flag: '--allow',
  standing: 'A standing approval',
  routine: 'A routine',
  nobody: 'Nobody',
};

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
const briefly = (input: unknown): string =>
  Object.entries(input ?? {})
    .map(([name, value]) => `${name}: ${[value].flat().map(asText).join(', ')}`)
    .join(' · ');

/** While folded, a call that succeeded shows its arguments, because the reply already gives its result. */
function ReceiptSlip({ receipt, open }: { receipt: Receipt; open: boolean }): ReactNode {
  const { label, tone } = OUTCOMES[receipt.status];
  return (
    <details className="receipt" open={open}>
      <summary>
        <span className={`receipt-outcome ${tone}`}>
          <Icon name={tone === 'good' ? 'check' : 'alert'} />
          {label}
        </span>
        <code>{receipt.tool}</code>
        {!open && <span className="receipt-say">{tone === 'good' ? briefly(receipt.arguments) : receipt.say}</span>}
      </summary>
      <dl className="facts">
        <dt>Result</dt>
        <dd>{receipt.say}</dd>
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
        <li key={receipt.id}>
          <ReceiptSlip receipt={receipt} open={open} />
          {!open && together(FEATURES.map(({ ReceiptAction }) => ReceiptAction && <ReceiptAction receipt={receipt} />))}
        </li>
      ))}
    </ul>
  );
}
