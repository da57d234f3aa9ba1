import { type ReactNode, useMemo } from 'react';
import { type ShownTurn, t } from '#ui/index.ts';
import { caveatsIn, shownIn } from '../conversation/shown.ts';
import { supportFor } from '../conversation/support.ts';
import { QuotationView } from './source.tsx';

/** The sentences of the files that a reply rests on, and what the reply did not say of the search. */
export function ReplySources({ turn: { receipts, reply, transcript, status } }: { turn: ShownTurn }): ReactNode {
  const sources = useMemo(() => {
    const shown = shownIn(receipts);
    return shown.length > 0 && status !== 'running' ? supportFor(reply, transcript, shown) : [];
  }, [receipts, reply, transcript, status]);
  if (sources.length === 0) return null;
  const caveats = caveatsIn(receipts).filter(({ text }) => !reply.includes(text));
  return (
    <div className="answer">
      <p className="hint">{t("The reply is the model's own reading of these passages.")}</p>
      {sources.map((source) => (
        <QuotationView key={source.path + source.text} place={source} words={source.text} />
      ))}
      {caveats.length > 0 && <p className="hint">{caveats.map(({ text }) => text).join(' ')}</p>}
    </div>
  );
}
