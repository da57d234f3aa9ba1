import { join } from 'node:path';
import { call, defineSentences } from '#agent/index';
import { defineGrammar, knownNames } from '#language/matcher/index';
import { type BenchContext, median, percentile } from '../figure.ts';
import { readLines } from '../read-lines.ts';
import { readRows } from '../routing/trials.ts';
import type { Stage } from './stage.ts';

const [ROOMS, PLACES, THINGS] = [
  'kitchen hall bedroom office garage attic cellar porch bathroom garden',
  'left right upper lower front back corner window door ceiling',
  'light lamp fan heater blind speaker socket sensor lock camera',
].map((words) => words.split(' ')) as [string[], string[], string[]];
const NAMES = ROOMS.flatMap((room) => PLACES.flatMap((place) => THINGS.map((thing) => `${room} ${place} ${thing}`)));

const devices = defineSentences({
  grammar: defineGrammar({
    source: () => ({ sentences: { turn: ['turn (on|off) [the] {device}', '[turn] [the] {device} (on|off)'] } }),
    slots: { device: knownNames(() => NAMES) },
  }),
  commands: { turn: ({ device }: { device: string }) => call('turn', { device }) },
});

/** The time to understand a request, with every feature's sentences in every language and 1,000 known names. */
export async function speed(stage: Stage, { data, limit, report }: BenchContext): Promise<[]> {
  const rows = [...readLines<{ text: string }>(join(data, 'sentences/assist.jsonl')), ...readRows(data, 'slurp')];
  const texts = [...rows.map(({ text }) => text), ...NAMES.map((name) => `turn on the ${name}`).slice(0, 300)];
  for (const text of texts.filter((_, index) => index % 10 === 0)) await stage.understand(text, [devices]);
  const times: number[] = [];
  for (const text of texts.slice(0, limit)) {
    const start = performance.now();
    await stage.understand(text, [devices]);
    times.push(performance.now() - start);
  }
  report({ name: 'sentences-matching', unit: 'ms', ours: median(times) });
  report({ name: 'sentences-matching-p95', unit: 'ms', ours: percentile(times, 0.95) });
  return [];
}
