import type { ListenMode, LiveEvent } from '#protocol/index';
import { write } from '#terminal/index';

const METER_CELLS = 12;
const METER_RANGE_DB = 60;
const REDRAW_MS = 80;

type State = Extract<LiveEvent, { type: 'live.state' }>['state'];

export interface Status {
  mode: ListenMode;
  state: State | 'starting' | 'reconnecting';
  wakeWord: string;
  words: string;
  /** From 0 to 1. */
  peak: number;
}

export function statusText({ mode, state, wakeWord, words, peak }: Status, columns: number): string {
  const share = Math.max(0, 1 + (20 * Math.log10(peak)) / METER_RANGE_DB);
  const meter = '█'.repeat(Math.round(share * METER_CELLS)).padEnd(METER_CELLS, '░');
  const waiting = mode === 'push' ? 'press Space to talk' : `say "${wakeWord}"`;
  const start = `${meter} ${state === 'asleep' ? waiting : state}  `;
  const room = columns - 1 - start.length;
  const line = words.replace(/\s+/g, ' ');
  return (start + (line.length > room ? `…${line.slice(line.length - room + 1)}` : line)).slice(0, columns - 1);
}

/** Keeps the last line of a terminal up to date, and resets the peak. `read` gives undefined while the line is in use. */
export function showStatus(read: () => Status | undefined) {
  const { stderr } = process;
  let drawn = false;

  /** Erases the line until the next redraw, so that other output can be printed. */
  function clear(): void {
    if (drawn) stderr.write('\r\x1b[K');
    drawn = false;
  }

  function draw(): void {
    const status = read();
    if (!status) return;
    // Without wrapping, wide characters cannot spill onto a second line.
    stderr.write('\r\x1b[?7l');
    write(statusText(status, stderr.columns || 80), stderr);
    stderr.write('\x1b[K\x1b[?7h');
    status.peak = 0;
    drawn = true;
  }

  const timer = stderr.isTTY ? setInterval(draw, REDRAW_MS) : undefined;
  return {
    clear,
    close() {
      clearInterval(timer);
      clear();
    },
  };
}
