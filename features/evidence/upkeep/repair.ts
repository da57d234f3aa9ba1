import type { Problem } from '../protocol.ts';

/** One file's text with its problems' repairs, and how many of them applied. Every other character stays. */
export function repaired(text: string, problems: Problem[]): { text: string; repairs: number } {
  const lines = text.split('\n');
  let repairs = 0;
  for (const { kind, line, repair } of problems) {
    const before = lines[line - 1];
    if (!repair || before === undefined) continue;
    const literal = repair.from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    // A link's target may also be its label, or part of a longer target on the same line.
    const place =
      kind === 'broken-link' ? `(?<=\\]\\(\\s*<?|\\]:\\s*<?|=["']?)${literal}(?=[\\s)>"']|$)` : `^${literal}`;
    lines[line - 1] = before.replace(new RegExp(place), () => repair.to);
    if (lines[line - 1] !== before) repairs++;
  }
  return { text: lines.join('\n'), repairs };
}
