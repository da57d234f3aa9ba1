/** Fires on the first Ctrl-C or SIGTERM, so that the command can end cleanly. A second one ends it at once. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  const interrupt = (): void => (controller.signal.aborted ? process.exit(130) : controller.abort());
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  return controller.signal;
}
