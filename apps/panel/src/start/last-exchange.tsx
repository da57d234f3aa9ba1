import { type ReactNode, useEffect, useState } from 'react';
import { usePanel, useStorePart } from '#ui/index.ts';
import { turnsShown } from '../chat/thread.ts';

/** The latest request that was made while this was shown, and its reply. */
export function LastExchange(): ReactNode {
  const { client, chat } = usePanel();
  const turn = useStorePart(chat.thread, (thread) => turnsShown(thread).at(-1));
  const [isNew, setNew] = useState(false);
  useEffect(() => client.on('event', ({ type }) => type === 'turn.accepted' && setNew(true)), [client]);
  return (
    <div role="status">
      {turn && isNew && (
        <p className="card" dir="auto">
          <strong>“{turn.transcript}”</strong> {turn.reply || turn.error?.message}
        </p>
      )}
    </div>
  );
}
