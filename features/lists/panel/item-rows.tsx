import { memo, type ReactNode, useEffect, useState } from 'react';
import { focusPage, IconButton, t, useLingering, usePanel, useStore, wording } from '#ui/index.ts';
import type { Item } from '../protocol.ts';
import { EditForm } from './text-form.tsx';

type RowProps = Item & { ticked: boolean; isGone: boolean };

/** Every change fetches all the lists again, and only the rows that differ are drawn again. */
const ItemRow = memo(function ItemRow({ id, text, ticked, isGone }: RowProps): ReactNode {
  useStore(wording);
  const { chat } = usePanel();
  const [isEditing, setEditing] = useState(false);
  const [isLeaving, setLeaving] = useState(false);
  // An undo may bring the row back while it lingers.
  useEffect(() => (isGone ? () => setLeaving(false) : undefined), [isGone]);

  async function toggle(): Promise<void> {
    if (isLeaving) return;
    setLeaving(true);
    const call = { tool: 'list_tick', arguments: { id, ticked: !ticked } };
    if (await chat.press(ticked ? t('Put an item back') : t('Tick off an item'), call)) focusPage();
    else setLeaving(false);
  }
  async function remove(): Promise<void> {
    if (await chat.press(t('Remove an item'), { tool: 'list_drop', arguments: { ids: [id] } })) focusPage();
  }
  function stopEditing(): void {
    setEditing(false);
    focusPage();
  }

  if (isEditing) {
    const save = (to: string): Promise<boolean> =>
      chat.press(t('Edit an item'), { tool: 'list_edit', arguments: { id, text: to } });
    return <EditForm label={t('New words for {text}', { text })} initial={text} onSave={save} onClose={stopEditing} />;
  }
  return (
    <>
      <label>
        <input type="checkbox" checked={ticked !== isLeaving} onChange={toggle} />
        <span dir="auto">{text}</span>
      </label>
      <IconButton icon="edit" className="small" label={t('Edit {text}', { text })} onClick={() => setEditing(true)} />
      <IconButton icon="close" className="small" label={t('Remove {text}', { text })} onClick={remove} />
    </>
  );
});

export function ItemRows({ items, ticked }: { items: Item[]; ticked: boolean }): ReactNode {
  return (
    <ul aria-label={ticked ? t('Ticked off') : undefined}>
      {useLingering(items).map(({ row, attributes }) => (
        <li key={row.id} {...attributes}>
          <ItemRow {...row} ticked={ticked} isGone={attributes.inert === true} />
        </li>
      ))}
    </ul>
  );
}
