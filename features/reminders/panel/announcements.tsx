import type { ReactNode } from 'react';
import {
  AnnouncementBanner,
  Button,
  focusPage,
  notify,
  type Panel,
  phrase,
  t,
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';

const TITLES: Record<string, string> = { reminder: phrase('Reminder'), routine: phrase('Routine') };

export function watchDeliveries({ client, chat }: Panel): () => void {
  return client.on('event', (event) => {
    if (event.type !== 'announcement') return;
    const title = TITLES[event.kind];
    if (title) notify(t(title), { tag: event.id, body: event.text });
    // A reminder that fires is stored as a turn, under its announcement's id.
    if (event.kind === 'reminder') chat.reread(event.id);
  });
}

function Unseen({ id, text, maySnooze }: { id: string; text: string; maySnooze: boolean }): ReactNode {
  const { client, chat } = usePanel();
  const action = useAction();

  async function close(): Promise<undefined> {
    await client.call('reminder.acknowledge', { ids: [id] });
    focusPage();
  }
  async function snooze(): Promise<void> {
    if (await chat.press(t('Snooze a reminder'), { tool: 'reminder_snooze', arguments: { id } })) focusPage();
  }

  const actions = maySnooze && (
    <Button className="small" onClick={snooze}>
      {t('Snooze')}
    </Button>
  );
  return <AnnouncementBanner text={text} actions={actions} error={action.error} onClose={() => action.run(close)} />;
}

/** The host keeps this list, so it includes what fired while nobody was connected, and closing one closes it everywhere. */
export function UnseenReminders(): ReactNode {
  const { data } = useQuery('reminder.list', { state: 'unseen' }, 'reminders');
  return data?.reminders.map(({ id, kind, announcement }) => (
    <Unseen key={id} id={id} text={announcement ?? ''} maySnooze={kind === 'reminder'} />
  ));
}
