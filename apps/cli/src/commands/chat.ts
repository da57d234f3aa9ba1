import { createInterface } from 'node:readline';
import type { Client } from '#client/client';
import type { Timer } from '#features/timers/protocol';
import { reportFailure } from '#terminal/failure';
import type { TurnFlags } from '#terminal/options';
import { aside, note } from '#terminal/output';
import { pipedLines } from '#terminal/piped';
import { withClient } from '#terminal/with-client';
import { conversing } from '../conversing.ts';
import { followAnnouncements } from '../terminal/announcements.ts';

async function announceTimers(client: Client, afterwards: () => void): Promise<void> {
  const announced = new Set<string>();
  function announce(timers: Timer[]): void {
    for (const { id, label, state } of timers) {
      if (state !== 'ringing') announced.delete(id);
      if (state !== 'ringing' || announced.has(id)) continue;
      announced.add(id);
      if (process.stderr.isTTY) process.stderr.write('\x07\r\x1b[K');
      note(`Your ${label} is done. Say "stop" to dismiss it.`);
      afterwards();
    }
  }
  client.on('event', (event) => event.type === 'timers' && announce(event.timers));
  announce((await client.call('timer.list', {})).timers);
}

export function chat(flags: TurnFlags): Promise<void> {
  return withClient(flags, async (client) => {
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
      await announceTimers(client, prompt);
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
    // At a terminal, each turn's trouble was seen as it came.
    if (interactive) process.exitCode = 0;
  });
}
