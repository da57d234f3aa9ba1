import { type PanelFeature, phrase } from '#ui/index.ts';
import { UndoAction } from './undo-action.tsx';
import { watchUndoable } from './watch-undoable.ts';

export const undo: PanelFeature = {
  start: watchUndoable,
  ReceiptAction: UndoAction,
  tools: {
    undo: phrase('Undo or redo'),
  },
};
