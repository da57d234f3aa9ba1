import { rmSync } from 'node:fs';
import { tryOr } from '#protocol/index';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const paths = new Set<string>();

/** A path that cannot be removed does not keep the others from going. */
function removeAll(): void {
  for (const path of paths) tryOr(() => rmSync(path, { recursive: true, force: true }));
}

/** A signal that nobody else listens for ends the process as it would have, and gives no `exit` event. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  removeAll();
  process.off(signal, onSignal).kill(process.pid, signal);
}

/** Has a temporary file or folder removed if the process ends first, by a signal too. Returns the way to call that off. */
export function removeAtExit(path: string): () => void {
  if (paths.size === 0) {
    process.on('exit', removeAll);
    // First, so that a listener that was added with `once` is still counted.
    for (const signal of SIGNALS) process.prependListener(signal, onSignal);
  }
  paths.add(path);
  return () => {
    paths.delete(path);
    if (paths.size > 0) return;
    process.off('exit', removeAll);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
}
