import { type ReactNode, useEffect, useState } from 'react';
import type { Progress } from '#protocol/index';
import { formatProgress, Icon, t, usePanel, useStore } from '#ui/index.ts';

/** Work that fails never reaches its total, so a banner is removed after this long without progress. */
const STALLED_MS = 15_000;

export function ConnectionBanner(): ReactNode {
  const connection = useStore(usePanel().connection);
  return (
    <div role="status">
      {connection?.state === 'reconnecting' && (
        <p className="banner warning">
          <Icon name="alert" /> {t('The connection to Sayso was lost. Reconnecting; what you send will wait.')}
        </p>
      )}
    </div>
  );
}

export function ProgressBanners(): ReactNode {
  const { client } = usePanel();
  const [running, setRunning] = useState<Progress[]>([]);
  useEffect(
    () =>
      client.on('progress', (progress) => {
        setRunning((before) =>
          [...before.filter(({ label }) => label !== progress.label), progress]
            .filter(({ done, total }) => done < total)
            .sort((a, b) => a.label.localeCompare(b.label)),
        );
        setTimeout(
          () => setRunning((all) => (all.includes(progress) ? all.filter((one) => one !== progress) : all)),
          STALLED_MS,
        );
      }),
    [client],
  );
  return running.map((progress) => (
    <div key={progress.label} className="banner">
      <span>{progress.label}</span>
      <progress aria-label={progress.label} value={progress.done} max={progress.total} />
      <span className="hint">{formatProgress(progress)}</span>
    </div>
  ));
}
