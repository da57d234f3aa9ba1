import './lists.css';
import { type ReactNode, useState } from 'react';
import { ask } from '#client/ask';
import {
  ColumnPage,
  capitalised,
  Form,
  focusPage,
  IconButton,
  Outcome,
  Problem,
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import type { List } from '../protocol.ts';

/** A change is an ordinary request, so it has a receipt and Sayso knows about it. */
function ListCard({ list: { name, items } }: { list: List }): ReactNode {
  const { client, chat } = usePanel();
  const [entry, setEntry] = useState('');
  const action = useAction();

  function change(text: string, onDone?: () => void): void {
    action.run(async () => {
      const { status, reply, error } = await ask(client, { text, conversationId: chat.thread.get().conversationId });
      if (status !== 'completed') throw new Error(error?.message ?? reply);
      onDone?.();
      return reply;
    });
  }

  return (
    <section className="card list" aria-label={`${name} list`}>
      <h2>
        {capitalised(name)} <span className="tag">{items.length}</span>
      </h2>
      <ul>
        {items.map(({ id, text }) => (
          <li key={id}>
            <span dir="auto">{text}</span>
            <IconButton
              icon="close"
              className="small"
              label={`Remove ${text}`}
              onClick={() => change(`Remove ${text} from my ${name} list`, focusPage)}
            />
          </li>
        ))}
      </ul>
      <Form
        className="inline-form"
        onSubmit={() => change(`Add ${entry.trim()} to my ${name} list`, () => setEntry(''))}
      >
        <input
          aria-label={`New item for the ${name} list`}
          placeholder="Add an item"
          required
          pattern=".*\S.*"
          value={entry}
          onChange={(event) => setEntry(event.target.value)}
        />
        <IconButton icon="plus" label="Add" type="submit" />
      </Form>
      <Outcome action={action} />
    </section>
  );
}

export function ListsPage(): ReactNode {
  const { data, error } = useQuery('list.all', {}, 'lists');
  return (
    <ColumnPage title="Lists">
      <p className="lead">Every session shares these. To start one, say or type “make a camping list”.</p>
      <Problem>{error}</Problem>
      {data?.lists.length === 0 && <p className="empty">No lists yet. Try “add milk to my shopping list”.</p>}
      <div className="lists">
        {data?.lists.map((list) => (
          <ListCard key={list.name} list={list} />
        ))}
      </div>
    </ColumnPage>
  );
}
