import { clearProgress } from './progress.ts';

/** A model's or a tool's text must not move the cursor or retitle the window. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it removes.
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f]/g;

export function write(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  clearProgress();
  stream.write(text.replace(CONTROLS, ''));
}

/** One record: a line of JSON with `--json`, and otherwise its text. */
export function print({ json }: { json?: boolean }, record: object, text: string): void {
  clearProgress();
  if (json) process.stdout.write(`${JSON.stringify(record)}\n`);
  else write(`${text}\n`);
}

/** A line on standard error. */
export function note(text: string): void {
  write(`${text}\n`, process.stderr);
}

/** An aside on standard error, dimmed on a terminal. */
export function aside(text: string): void {
  const dim = process.stderr.isTTY && process.stderr.hasColors();
  if (dim) process.stderr.write('\x1b[2m');
  note(text);
  if (dim) process.stderr.write('\x1b[22m');
}

export function localTime(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
