import type { Progress } from '#protocol/index';

const BAR_CELLS = 20;
/** Without a terminal, a line is written each time this fraction of the work is done. */
const LOGGED_SHARE = 0.25;
const SMALL_DOWNLOAD_BYTES = 3_000_000;

const logged = new Map<string, number>();
let drawn = false;

export function clearProgress(): void {
  if (drawn) process.stderr.write('\r\x1b[K');
  drawn = false;
}

function amount({ done, total, unit }: Progress): string {
  const [scale, name] = unit === 'bytes' ? [1e6, ' MB'] : [1, unit === 'seconds' ? ' s' : ''];
  return `${Math.round(done / scale)}/${Math.round(total / scale)}${name}`;
}

export function showProgress(progress: Progress): void {
  const { label, done, total, unit } = progress;
  if (unit === 'bytes' && total < SMALL_DOWNLOAD_BYTES) return;
  const share = total > 0 ? Math.min(1, done / total) : 1;
  const line = `${'█'.repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, '░')} ${amount(progress)}  ${label}`;
  if (process.stderr.isTTY) {
    drawn = share < 1;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K${drawn ? '' : '\n'}`);
    return;
  }
  const step = Math.floor(share / LOGGED_SHARE);
  if (logged.get(label) !== step) process.stderr.write(`${line}\n`);
  logged.set(label, step);
}
