import { type ReactNode, useState } from 'react';
import {
  Button,
  Card,
  connect,
  Empty,
  Field,
  Form,
  IconButton,
  Item,
  List,
  Problem,
  Row,
  Stack,
  Tag,
} from 'sayso/panel';
import type { Conversation } from 'sayso/store';
import type store from './store.ts';

const MOST_SHOWN = 200;

const { useRead, useChange } = connect<typeof store>();

interface NamingProps {
  label: string;
  initial?: string;
  save(name: string): Promise<{ error?: string }>;
  onClose(): void;
}

function Naming({ label, initial = '', save, onClose }: NamingProps): ReactNode {
  const [name, setName] = useState(initial);
  async function submit(): Promise<void> {
    if (!(await save(name.trim())).error) onClose();
  }
  return (
    <Form onSubmit={submit} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <Row fill>
        <Field label={label} autoFocus required pattern=".*\S.*" maxLength={100} value={name} onValue={setName} />
        <Button type="submit" className="primary">
          Save
        </Button>
        <IconButton icon="close" label="Cancel" onClick={onClose} />
      </Row>
    </Form>
  );
}

function Entry({ conversation, withSession }: { conversation: Conversation; withSession: boolean }): ReactNode {
  const { id: conversationId, session, turns, activeAt, current, excerpt } = conversation;
  const { run, error } = useChange();
  const [naming, setNaming] = useState(false);
  const title = conversation.title ?? 'Untitled';
  const day = new Date(activeAt).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });
  const facts = [withSession && session, day, excerpt ?? `${turns} ${turns === 1 ? 'turn' : 'turns'}`];
  const below = (
    <>
      {naming && (
        <Naming
          label="Title"
          initial={title}
          save={(name) => run('retitle', { conversationId, title: name })}
          onClose={() => setNaming(false)}
        />
      )}
      <Problem>{error}</Problem>
    </>
  );
  return (
    <Item
      title={title}
      hint={facts.filter(Boolean).join(' · ')}
      current={current}
      onClick={() => run('open', { conversationId })}
      below={below}
    >
      {current && <Tag tone="good">Open</Tag>}
      <IconButton className="small" icon="edit" label={`Rename ${title}`} onClick={() => setNaming(true)} />
    </Item>
  );
}

function Entries({ words, session }: { words?: string; session?: string }): ReactNode {
  const [limit, setLimit] = useState<number>();
  const { data, error } = useRead(words ? 'search' : 'conversations', words ? { words, limit } : { session, limit });
  return (
    <>
      <Problem>{error}</Problem>
      {data?.conversations.length === 0 && (
        <Empty>{words ? 'No conversation has those words.' : 'Nothing has been said here yet.'}</Empty>
      )}
      <List>
        {data?.conversations.map((conversation) => (
          <Entry key={conversation.id} conversation={conversation} withSession={!session} />
        ))}
      </List>
      {data?.hasMore && !limit && <Button onClick={() => setLimit(MOST_SHOWN)}>Show more</Button>}
    </>
  );
}

function Session({ name, count, isLatest }: { name: string; count: number; isLatest: boolean }): ReactNode {
  const { run, error } = useChange();
  const [naming, setNaming] = useState(false);
  const [chosen, choose] = useState<boolean>();
  const unfolded = chosen ?? isLatest;
  const actions = (
    <Row>
      <IconButton className="small" icon="edit" label={`Rename the ${name} session`} onClick={() => setNaming(true)} />
      <IconButton
        className="small"
        icon="plus"
        label={`New conversation in ${name}`}
        onClick={() => run('start', { session: name })}
      />
      <Button
        className="small quiet"
        aria-label={`Conversations in ${name}`}
        aria-expanded={unfolded}
        onClick={() => choose(!unfolded)}
      >
        {unfolded ? 'Hide' : `Show ${count}`}
      </Button>
    </Row>
  );
  return (
    <Card title={name} actions={actions}>
      {naming && (
        <Naming
          label="Name"
          initial={name}
          save={(to) => run('rename', { session: name, name: to })}
          onClose={() => setNaming(false)}
        />
      )}
      <Problem>{error}</Problem>
      {unfolded && <Entries session={name} />}
    </Card>
  );
}

export default function Panel(): ReactNode {
  const { data, error } = useRead('list');
  const change = useChange();
  const [typed, setTyped] = useState('');
  const [adding, setAdding] = useState(false);
  const words = typed.trim();
  const sessions = data?.sessions ?? [];
  return (
    <Stack tight>
      <Field label="Search conversations" type="search" maxLength={200} value={typed} onValue={setTyped} />
      <Problem>{error ?? change.error}</Problem>
      {words ? (
        <Card>
          <Entries words={words} />
        </Card>
      ) : (
        <>
          {sessions
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map((session) => (
              <Session
                key={session.name}
                name={session.name}
                count={session.conversations}
                isLatest={session === sessions[0]}
              />
            ))}
          {adding ? (
            <Naming
              label="New session"
              save={(session) => change.run('start', { session })}
              onClose={() => setAdding(false)}
            />
          ) : (
            <Button onClick={() => setAdding(true)}>New session</Button>
          )}
        </>
      )}
    </Stack>
  );
}
