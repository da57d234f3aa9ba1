import './lists.css';
import { type ReactNode, useMemo, useState } from 'react';
import {
  Button,
  ColumnPage,
  capitalised,
  focusPage,
  IconButton,
  Problem,
  phrase,
  t,
  useLingering,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import type { List } from '../protocol.ts';
import { ItemRows } from './item-rows.tsx';
import { AddForm, EditForm } from './text-form.tsx';

/** The host keeps these two lists under English names, whichever language made them. */
const STANDARD = new Map([
  ['shopping', phrase('list|shopping')],
  ['to-do', phrase('list|to-do')],
]);

function shownName(name: string): string {
  const standard = STANDARD.get(name);
  return standard ? t(standard) : name;
}

function ListTitle({ list: { name, items } }: { list: List }): ReactNode {
  const { chat } = usePanel();
  const [isRenaming, setRenaming] = useState(false);
  function stopRenaming(): void {
    setRenaming(false);
    focusPage();
  }
  async function remove(): Promise<void> {
    if (await chat.press(t('Delete a list'), { tool: 'list_delete', arguments: { list: name } })) focusPage();
  }

  if (isRenaming) {
    const save = (to: string): Promise<boolean> =>
      chat.press(t('Rename a list'), { tool: 'list_rename', arguments: { list: name, name: to } });
    return (
      <EditForm
        label={t('New name for the {name} list', { name: shownName(name) })}
        initial={name}
        onSave={save}
        onClose={stopRenaming}
      />
    );
  }
  return (
    <div className="list-title">
      <h2 dir="auto">
        {capitalised(shownName(name))} <span className="tag">{items.length}</span>
      </h2>
      <IconButton
        icon="edit"
        className="small"
        label={t('Rename the {name} list', { name: shownName(name) })}
        onClick={() => setRenaming(true)}
      />
      <IconButton
        icon="trash"
        className="small"
        label={t('Delete the {name} list', { name: shownName(name) })}
        onClick={remove}
      />
    </div>
  );
}

function ListCard({ list }: { list: List }): ReactNode {
  const { chat } = usePanel();
  const { name, items, ticked } = list;
  async function removeTicked(): Promise<void> {
    const call = { tool: 'list_drop', arguments: { ids: ticked.map(({ id }) => id) } };
    if (await chat.press(t('Remove the ticked items'), call)) focusPage();
  }
  return (
    <>
      <ListTitle list={list} />
      <ItemRows items={items} ticked={false} />
      <AddForm
        label={t('New item for the {name} list', { name: shownName(name) })}
        placeholder={t('Add an item')}
        button={t('Add')}
        rows={items.length}
        onAdd={(text) => chat.press(t('Add an item'), { tool: 'list_add', arguments: { list: name, items: [text] } })}
      />
      <ItemRows items={ticked} ticked />
      {ticked.length > 0 && (
        <Button className="small quiet" onClick={removeTicked}>
          {t('Remove the ticked items')}
        </Button>
      )}
    </>
  );
}

export function ListsPage(): ReactNode {
  const { chat } = usePanel();
  const { data, error } = useQuery('list.all', {}, 'lists');
  const lists = useLingering(useMemo(() => data?.lists.map((list) => ({ ...list, id: list.name })) ?? [], [data]));
  return (
    <ColumnPage title={t('Lists')}>
      <p className="lead">{t('Every session shares these. You can also say “add milk to my shopping list”.')}</p>
      <Problem>{error}</Problem>
      <AddForm
        label={t('Name of a new list')}
        placeholder={t('Start a list')}
        button={t('Start the list')}
        onAdd={(list) => chat.press(t('Start a list'), { tool: 'list_create', arguments: { list } })}
      />
      {data && lists.length === 0 && <p className="empty">{t('No lists yet.')}</p>}
      <div className="lists">
        {lists.map(({ row, attributes }) => (
          <section
            key={row.id}
            className="card list"
            aria-label={t('{name} list', { name: shownName(row.name) })}
            {...attributes}
          >
            <ListCard list={row} />
          </section>
        ))}
      </div>
    </ColumnPage>
  );
}
