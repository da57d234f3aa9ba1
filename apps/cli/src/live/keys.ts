import { emitKeypressEvents, type Key } from 'node:readline';

export const KEYS_HELP = 'Space starts and ends a request by hand, S stops a reply, and Q quits.';

/** Handles key presses on a terminal, or the same characters from a pipe. Returns a function that stops it. */
export function onKeys(actions: { talk(): void; hush(): void; quit(): void }): () => void {
  const { stdin } = process;
  function onKey(_text: string, { name, ctrl }: Key): void {
    if (name === 'q' || (ctrl && (name === 'c' || name === 'd'))) actions.quit();
    else if (name === 'space' || name === 'return' || name === 'enter') actions.talk();
    else if (name === 's' || name === 'escape') actions.hush();
  }
  emitKeypressEvents(stdin);
  if (stdin.isTTY) stdin.setRawMode(true);
  stdin.on('keypress', onKey);
  return () => {
    if (stdin.isTTY) stdin.setRawMode(false);
    stdin.off('keypress', onKey).destroy();
  };
}
