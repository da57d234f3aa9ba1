import { type ReactNode, useState } from 'react';
import type { Receipt } from '#protocol/index';
import { Button, focusPage, t, toolInWords, usePanel, useStore } from '#ui/index.ts';
import { undoable } from './watch-undoable.ts';

export function UndoAction({ receipt: { id, tool, data } }: { receipt: Receipt }): ReactNode {
  const { chat } = usePanel();
  const known = useStore(undoable);
  // Until the list is fetched again, a second click would only be told that it is undone already.
  const [pressedAt, setPressedAt] = useState<typeof known>();
  if (known?.undone.includes(id)) return <span className="tag">{t('Undone')}</span>;
  const change = known?.changes.find((one) => one.id === id);
  if (!change) return null;

  const { call, say } = change;
  const isRedo = tool === 'undo' && !Object(data).redo;
  const verb = isRedo ? t('Redo') : t('Undo');
  // The label becomes the user's message, so it has none of the receipt's text, which may be from outside.
  const again = isRedo ? t('Redo that') : t('Undo that');
  const label = tool === 'undo' ? again : t('Undo “{action}”', { action: toolInWords(tool) });
  async function press(): Promise<void> {
    setPressedAt(known);
    focusPage();
    if (!(await chat.press(label, call))) setPressedAt(undefined);
  }
  return (
    <Button className="small" aria-label={`${verb}: ${say}`} disabled={pressedAt === known} onClick={press}>
      {verb}
    </Button>
  );
}
