import { type ReactNode, useState } from 'react';
import type { Result } from '#protocol/index';
import { Button, Dialog, Problem, t, useAction, usePanel } from '#ui/index.ts';
import { navigate } from '#ui/route.ts';

/** Asks before erasing a memory, then says what is out of reach and asks about whatever else holds it. */
export function ForgetDialog({ id, erases, onKeep }: { id: string; erases: string; onKeep(): void }): ReactNode {
  const { client } = usePanel();
  const [done, setDone] = useState<Result<'memory.forget'>>();
  const action = useAction();
  const leave = (): void => navigate('memory');
  const forget = (what: string): void =>
    void action.run(async () => void setDone(await client.call('memory.forget', { id: what })));

  if (!done) {
    return (
      <Dialog key="before" title={t('Forget for good?')} className="prompt" onClose={onKeep}>
        <div className="stack">
          <p>{t(erases)}</p>
          <Problem>{action.error}</Problem>
          <div className="row">
            <Button className="primary" onClick={() => forget(id)}>
              {t('Erase')}
            </Button>
            <Button onClick={onKeep}>{t('Keep')}</Button>
          </div>
        </div>
      </Dialog>
    );
  }
  const { outcome, further, offer } = done;
  return (
    <Dialog key={offer ?? 'after'} title={t('Forgotten')} className="prompt" onClose={leave}>
      <div className="stack">
        <p>{outcome}</p>
        {offer && <p>{t('It also appears here:')}</p>}
        {offer && (
          <ul className="memory-further" aria-label={t('Also in')}>
            {[...new Set(further.length > 0 ? further : [t('the records of earlier actions')])].map((name) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
        )}
        <Problem>{action.error}</Problem>
        <div className="row">
          <Button className="primary" onClick={leave}>
            {offer ? t('Keep these') : t('Done')}
          </Button>
          {offer && <Button onClick={() => forget(offer)}>{t('Erase these too')}</Button>}
        </div>
      </div>
    </Dialog>
  );
}
