import { type ReactNode, useEffect, useState } from 'react';
import type { HostEvent } from '#protocol/events';
import { Button, IconButton, Problem } from '#ui/controls.tsx';
import { focusPage } from '#ui/focus-page.ts';
import { Icon } from '#ui/icon.tsx';
import { usePanel } from '#ui/panel.ts';
import { route } from '#ui/route.ts';
import { useAction } from '#ui/use-action.ts';
import { useQuery } from '#ui/use-query.ts';

type Announcement = Pick<Extract<HostEvent, { type: 'announcement' }>, 'id' | 'kind' | 'text'>;

function Banner({
  announcement: { id, kind, text },
  onClosed,
}: {
  announcement: Announcement;
  onClosed(): void;
}): ReactNode {
  const { client } = usePanel();
  const action = useAction();

  async function close(): Promise<undefined> {
    if (kind !== 'background') await client.call('reminder.acknowledge', { ids: [id] });
    onClosed();
    focusPage();
  }
  const snooze = (): Promise<undefined> => client.call('reminder.snooze', { id }).then(close);

  return (
    <div className="banner">
      <Icon name="bell" />
      <p dir="auto">{text}</p>
      {kind === 'reminder' && (
        <Button className="small" onClick={() => action.run(snooze)}>
          Snooze
        </Button>
      )}
      <IconButton icon="close" label="Hide this announcement" className="small" onClick={() => action.run(close)} />
      <Problem>{action.error}</Problem>
    </div>
  );
}

/** What Sayso says unprompted, and what fired while nobody was connected. Each stays until it is closed. */
export function Announcements(): ReactNode {
  const { client, chat } = usePanel();
  const unseen = useQuery('reminder.list', { state: 'unseen' }, 'reminders').data?.reminders ?? [];
  const [heard, setHeard] = useState<Announcement[]>([]);
  useEffect(
    () =>
      client.on('event', (event) => {
        // The host knows which reminders are still unseen, so closing one on any device closes it on all.
        if (event.type !== 'announcement' || event.kind !== 'background') return;
        const onScreen = !route.get().page && event.conversationId === chat.thread.get().conversationId;
        if (!onScreen) setHeard((all) => [...all, event]);
      }),
    [client, chat],
  );
  const fired = unseen.map(({ id, kind, announcement }) => ({ id, kind, text: announcement ?? '' }));
  const shown = new Map([...fired, ...heard].map((announcement) => [announcement.id, announcement]));
  return (
    <div role="log" aria-label="Announcements" className="announcements">
      {[...shown].map(([id, announcement]) => (
        <Banner
          key={id}
          announcement={announcement}
          onClosed={() => setHeard((all) => all.filter((other) => other.id !== id))}
        />
      ))}
    </div>
  );
}
