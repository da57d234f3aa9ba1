import { type ReactNode, useState } from 'react';
import { Button } from './controls.tsx';
import { Dialog } from './dialog.tsx';
import { t } from './words.ts';

/** Asks first, because none of these removals can be undone. `loss` says what goes with it. */
export function RemoveButton({ what, loss, onRemove }: { what: string; loss: string; onRemove(): void }): ReactNode {
  const [asking, setAsking] = useState(false);
  function remove(): void {
    setAsking(false);
    onRemove();
  }
  return (
    <>
      <Button className="small" aria-label={t('Remove {what}', { what })} onClick={() => setAsking(true)}>
        {t('Remove')}
      </Button>
      {asking && (
        <Dialog title={t('Remove {what}?', { what })} className="prompt" onClose={() => setAsking(false)}>
          <p>{loss}</p>
          <div className="row">
            <Button className="danger" onClick={remove}>
              {t('Remove')}
            </Button>
            <Button onClick={() => setAsking(false)}>{t('Keep')}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
