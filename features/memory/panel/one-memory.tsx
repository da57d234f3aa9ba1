import { type ReactNode, useState } from 'react';
import {
  Button,
  ColumnPage,
  Field,
  Form,
  formatDate,
  Outcome,
  Problem,
  phrase,
  t,
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import { OpenConversation } from '#ui/open-conversation.tsx';
import { navigate } from '#ui/route.ts';
import { MAX_FACT_CHARACTERS } from '../limits.ts';
import type { MemoryNode, NodeKind } from '../protocol.ts';
import { LINK_LABELS } from '../wording.ts';
import { Entry, provenanceOf, textOf } from './entry.tsx';
import { ForgetDialog } from './forget-dialog.tsx';

const ERASES: Partial<Record<NodeKind, string>> = {
  fact: phrase(
    'This erases this fact and its earlier versions, with the messages that say the same. It cannot be undone.',
  ),
  preference: phrase(
    'This erases this preference and its earlier versions, with the messages that say the same. It cannot be undone.',
  ),
  person: phrase('This erases every fact about this person, with the messages that say the same. It cannot be undone.'),
  thing: phrase('This erases every fact about this thing, with the messages that say the same. It cannot be undone.'),
  message: phrase(
    'This erases this message, its reply and its facts, with the messages that say the same. It cannot be undone.',
  ),
  conversation: phrase(
    'This erases every message of this conversation, and their facts, with the messages that say the same. It cannot be undone.',
  ),
};

const fullDate = (iso: string): string => formatDate(iso, { dateStyle: 'medium', timeStyle: 'short' });

function Change({
  memory: { id, kind, text, session, sharedFrom, pinned, secret },
}: {
  memory: MemoryNode;
}): ReactNode {
  const { client } = usePanel();
  const [draft, setDraft] = useState(text);
  const action = useAction([session, pinned, kind]);
  async function correct(): Promise<undefined> {
    navigate(`memory/${(await client.call('memory.correct', { id, text: draft })).memory.id}`);
  }
  async function move(): Promise<string> {
    const { memory } = await client.call('memory.move', { id, everywhere: session !== null });
    return memory.session
      ? t('Only the session {session} knows it now.', { session: memory.session })
      : t('Every session knows it now.');
  }
  async function pin(): Promise<string> {
    await client.call('memory.change', { id, pinned: !pinned });
    return pinned ? t('It stays in the profile while there is room.') : t('It is pinned to the profile.');
  }
  async function convert(): Promise<string> {
    await client.call('memory.change', { id, kind: kind === 'fact' ? 'preference' : 'fact' });
    return kind === 'fact' ? t('Sayso follows it in every answer.') : t('It is kept as a fact.');
  }
  return (
    <Form className="card stack" onSubmit={() => action.run(correct)}>
      <Field label={t('Correct it')} required maxLength={MAX_FACT_CHARACTERS} value={draft} onValue={setDraft} />
      <div className="row">
        <Button className="primary" type="submit">
          {t('Save')}
        </Button>
        <Button onClick={() => action.run(move)}>
          {session
            ? t('Share with every session')
            : sharedFrom
              ? t('Keep to the session {sharedFrom}', { sharedFrom })
              : t('Keep to the latest session')}
        </Button>
        {kind === 'fact' && !secret && (
          <Button onClick={() => action.run(pin)}>{pinned ? t('Unpin') : t('Pin to the profile')}</Button>
        )}
        <Button onClick={() => action.run(convert)}>
          {kind === 'fact' ? t('Make it a preference') : t('Make it a fact')}
        </Button>
      </div>
      <Outcome action={action} />
    </Form>
  );
}

function Restore({ id }: { id: string }): ReactNode {
  const { client } = usePanel();
  const action = useAction();
  return (
    <div className="card stack">
      <p>{t('This was replaced, so Sayso no longer goes by it.')}</p>
      <div className="row">
        <Button onClick={() => action.run(async () => void (await client.call('memory.restore', { id })))}>
          {t('It still holds')}
        </Button>
      </div>
      <Outcome action={action} />
    </div>
  );
}

export function OneMemory({ id }: { id: string }): ReactNode {
  const { data, error } = useQuery('memory.show', { id }, 'memory');
  const memory = error ? undefined : data?.memory;
  // The dialog stays open after the memory is erased, to report what could not be erased.
  const [forgetting, setForgetting] = useState<string>();
  const erases = memory && ERASES[memory.kind];
  return (
    <ColumnPage title={t('Memory')}>
      <a href="#/memory">{t('All memories')}</a>
      <Problem>{forgetting ? undefined : error}</Problem>
      {forgetting && <ForgetDialog id={id} erases={forgetting} onKeep={() => setForgetting(undefined)} />}
      {memory && (
        <>
          <section className="card stack">
            <p className="memory-whole" dir="auto">
              {textOf(memory)}
            </p>
            <p className="hint">
              {provenanceOf(memory)} ·{' '}
              {memory.until
                ? t('{at}, until {until}', { at: fullDate(memory.at), until: fullDate(memory.until) })
                : fullDate(memory.at)}{' '}
              · {memory.session ? t('session {session}', { session: memory.session }) : t('every session')}
            </p>
            {erases && (
              <div className="row">
                <Button onClick={() => setForgetting(erases)}>{t('Forget')}</Button>
                {memory.kind === 'conversation' && <OpenConversation conversationId={memory.id} />}
              </div>
            )}
          </section>
          {memory.origin && (memory.until ? <Restore id={memory.id} /> : <Change memory={memory} />)}
          <ul className="card entries" aria-label={t('Links')}>
            {data?.links.map(({ type, direction, node }) => (
              <Entry key={type + direction + node.id} memory={node} label={t(LINK_LABELS[type][direction])} />
            ))}
          </ul>
        </>
      )}
    </ColumnPage>
  );
}
