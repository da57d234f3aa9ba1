import { noteSelection, type Selection, taskNamed } from './select.ts';
import type { Retry, Turn } from './turn.ts';

/** Where the loop takes a request up again. */
export interface Resumption {
  selection: Selection;
  retry?: Retry;
}

/** Selects a task that was chosen before. */
export function chooseAgain(turn: Turn, name: string, reason: string): Selection {
  const selection = { task: taskNamed(turn.catalog, name), reason };
  noteSelection(turn, selection);
  return selection;
}
