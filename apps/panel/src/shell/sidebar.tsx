import type { ReactNode } from 'react';
import { useState } from 'react';
import type { Conversation, Target } from '#protocol/index';
import {
  Button,
  Dialog,
  Field,
  Form,
  formatWhen,
  Icon,
  IconButton,
  type PageEntry,
  t,
  usePanel,
  useQuery,
  useStorePart,
} from '#ui/index.ts';
import { navigate } from '#ui/route.ts';
import { NAVIGATION, type PageGroup } from './pages.ts';
import { PrivateButton, useIsPrivate } from './private-conversation.tsx';
import { useCurrentConversation } from './use-current-conversation.ts';

const FIRST_CONVERSATIONS = 50;
const MOST_CONVERSATIONS = 1000;

interface ListProps {
  current: Conversation;
  open(target: Target): void;
}

/** One group is unfolded at a time. A folded one shows its pages' badges, so that nothing which waits is hidden. */
function PageLinks({ shown, onNavigate }: { shown: PageEntry; onNavigate(): void }): ReactNode {
  const link = ({ path, label, icon, Badge }: PageEntry): ReactNode => (
    <a
      key={path}
      href={`#/${path}`}
      className="nav-item"
      aria-current={path === shown.path && 'page'}
      onClick={onNavigate}
    >
      <Icon name={icon} />
      {t(label)}
      {Badge && <Badge />}
    </a>
  );
  const group = ({ label, icon, pages }: PageGroup): ReactNode => (
    <details key={label} className="nav-group" name="pages" open={pages.includes(shown)}>
      <summary className="nav-item">
        <Icon name={icon} /> <span>{t(label)}</span>
        {pages.map(({ path, Badge }) => Badge && <Badge key={path} />)}
        <Icon name="forward" />
      </summary>
      <div>{pages.map(link)}</div>
    </details>
  );
  return (
    <nav aria-label={t('Pages')}>{NAVIGATION.map((entry) => ('pages' in entry ? group(entry) : link(entry)))}</nav>
  );
}

function NewSession({ open, onClose }: Pick<ListProps, 'open'> & { onClose(): void }): ReactNode {
  const [name, setName] = useState('');
  function create(): void {
    onClose();
    open({ session: name });
  }
  return (
    <Dialog title={t('New session')} className="prompt" onClose={onClose}>
      <Form className="stack" onSubmit={create}>
        <Field
          label={t('Name')}
          hint={t('A session, such as “thesis”, has its own conversations and memories.')}
          required
          pattern=".*\S.*"
          maxLength={100}
          value={name}
          onValue={setName}
        />
        <Button type="submit" className="primary">
          {t('Create session')}
        </Button>
      </Form>
    </Dialog>
  );
}

function Conversations({ current, open }: ListProps): ReactNode {
  const { session } = current;
  const [limit, setLimit] = useState(FIRST_CONVERSATIONS);
  const shownId = useStorePart(usePanel().chat.thread, ({ conversationId }) => conversationId);
  const [naming, setNaming] = useState(false);
  const all = useQuery('conversation.list', { session, limit }, 'conversations').data?.conversations ?? [];
  const sessions = useQuery('session.list', {}, 'conversations').data?.sessions ?? [];
  const names = [...new Set([session, ...sessions.map(({ name }) => name)])].sort();
  return (
    <>
      <div className="session">
        <Field
          label={t('Session')}
          value={session}
          choices={Object.fromEntries(names.map((name) => [name, name]))}
          onValue={(name) => open({ session: name })}
        />
        <IconButton icon="plus" label={t('New session')} aria-haspopup="dialog" onClick={() => setNaming(true)} />
      </div>
      {naming && <NewSession open={open} onClose={() => setNaming(false)} />}
      <div className="inline-form">
        <Button onClick={() => open(current.turns > 0 ? { session, new: true } : { conversationId: current.id })}>
          <Icon name="plus" /> {t('New conversation')}
        </Button>
        <PrivateButton session={session} open={open} />
      </div>
      <nav className="conversations" aria-label={t('Conversations')}>
        {all
          .filter(({ turns }) => turns > 0)
          .map(({ id, title, activeAt }) => (
            <button
              key={id}
              type="button"
              className="nav-item"
              aria-current={id === shownId}
              onClick={() => open({ conversationId: id })}
            >
              <span>{title ?? t('Untitled')}</span>
              <time dateTime={activeAt}>{formatWhen(activeAt)}</time>
            </button>
          ))}
        {all.length === limit && limit < MOST_CONVERSATIONS && (
          <Button className="quiet small" onClick={() => setLimit(MOST_CONVERSATIONS)}>
            {t('Show older conversations')}
          </Button>
        )}
      </nav>
    </>
  );
}

interface SidebarProps {
  shown: PageEntry;
  onNavigate(): void;
}

export function Sidebar({ shown, onNavigate }: SidebarProps): ReactNode {
  const { chat } = usePanel();
  const shownNow = useCurrentConversation();
  const latest = useQuery('conversation.list', { limit: 1 }, 'conversations').data?.conversations[0];
  // A private conversation is not listed, so the latest listed one decides which session is shown.
  const found = useIsPrivate() ? latest : shownNow;
  // While another conversation is opening, the previous one is kept, so that the list stays mounted and focused.
  const [current, setCurrent] = useState(found);
  if (found && found !== current) setCurrent(found);

  function open(target: Target): void {
    chat.open(target);
    navigate('');
    onNavigate();
  }
  return (
    <div className="stack sidebar">
      <PageLinks shown={shown} onNavigate={onNavigate} />
      {current && <Conversations current={current} open={open} />}
    </div>
  );
}
