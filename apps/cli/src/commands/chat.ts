import { createInterface } from 'node:readline';
import { conversing } from '#terminal/conversing';
import { reportFailure } from '#terminal/failure';
import { aside, hostCommand, pipedLines, type TurnFlags } from '#terminal/index';
import { followAnnouncements } from '../terminal/announcements.ts';

export const chat = hostCommand(async (client, flags: TurnFlags) => {
  const interactive = process.stdin.isTTY;
  const say = conversing(client, flags);
  const output = interactive ? process.stderr : undefined;
  const piped = interactive ? undefined : pipedLines();
  const terminal = createInterface({ input: piped ?? process.stdin, output, prompt: '> ' });
  const lines = terminal[Symbol.asyncIterator]();
  let turn: AbortController | undefined;
  let open = true;
  const prompt = (): void => (open && interactive && !turn ? terminal.prompt(true) : undefined);
  terminal.on('close', () => {
    open = false;
    piped?.destroy();
  });
  terminal.on('SIGINT', () => (turn ? turn.abort() : terminal.close()));
  let interrupted = false;
  process.once('SIGINT', () => {
    interrupted = true;
    turn?.abort();
    terminal.close();
  });

  try {
    await followAnnouncements(client, prompt);
    if (interactive) aside('Ctrl-C stops a reply, and Ctrl-D leaves.');
    prompt();
    for await (const line of lines) {
      if (interrupted || /^\/?(exit|quit)$/.test(line.trim())) break;
      turn = new AbortController();
      if (line.trim()) await say({ text: line }, { signal: turn.signal }).catch(reportFailure);
      turn = undefined;
      prompt();
    }
  } finally {
    terminal.close();
  }
  // At a terminal the user has already seen each failure, so none sets the exit code.
  if (interactive) process.exitCode = 0;
});
