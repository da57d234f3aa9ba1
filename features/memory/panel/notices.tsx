import type { ReactNode } from 'react';
import type { Result } from '#protocol/index';
import { AnnouncementBanner, Button, focusPage, t, useAction, usePanel, useQuery, useStorePart } from '#ui/index.ts';

function Notice({ id, text, replaced }: Result<'memory.notices'>['notices'][number]): ReactNode {
  const { client } = usePanel();
  const action = useAction();
  async function close(): Promise<undefined> {
    await client.call('memory.acknowledge', { ids: [id] });
    focusPage();
  }
  async function keepBoth(): Promise<undefined> {
    for (const old of replaced) await client.call('memory.restore', { id: old });
    await close();
  }
  const actions = (
    <Button className="small" onClick={() => action.run(keepBoth)}>
      {t('Keep both')}
    </Button>
  );
  return <AnnouncementBanner text={text} actions={actions} error={action.error} onClose={() => action.run(close)} />;
}

/** The facts that were replaced since the user last looked, in the session of the conversation on screen. */
export function Notices(): ReactNode {
  const conversationId = useStorePart(usePanel().chat.thread, (thread) => thread.conversationId);
  return useQuery('memory.notices', { conversationId }, 'memory').data?.notices.map((notice) => (
    <Notice key={notice.id} {...notice} />
  ));
}
