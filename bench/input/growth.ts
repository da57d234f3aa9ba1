// A process that measures the named parsers, and prints a line of JSON for each.
import { costOf, peakMegabytes } from './cost.ts';
import type { Parser } from './parser.ts';
import { AWKWARD_UNITS, PARSERS, saverIn, textOf } from './parsers.ts';

export interface Growth {
  usualMs: number;
  tenfoldMs: number;
  /** By how much the process's peak memory rose at ten times the size. */
  addedMegabytes: number;
  /** The awkward runs at ten times the size, dearest first. */
  awkward: { unit: string; cpuMs: number }[];
}

const [dir = '', ...names] = process.argv.slice(2);
for (const name of names) {
  const parser = PARSERS[name] as Parser;
  const read = await parser.load(saverIn(dir));
  async function leastMs(unit: string, times: number, tries: number): Promise<number> {
    const text = textOf(parser, unit, parser.usualCharacters * times);
    let least = Number.POSITIVE_INFINITY;
    for (let run = 0; run < tries; run++) least = Math.min(least, (await costOf(() => read(text))).cpuMs);
    return least;
  }

  const usualMs = await leastMs(parser.unit, 1, 5);
  const peak = peakMegabytes();
  const tenfoldMs = await leastMs(parser.unit, 10, 3);
  const addedMegabytes = peakMegabytes() - peak;
  const awkward: Growth['awkward'] = [];
  for (const unit of AWKWARD_UNITS) awkward.push({ unit, cpuMs: await leastMs(unit, 10, 1) });
  awkward.sort((a, b) => b.cpuMs - a.cpuMs);
  console.log(JSON.stringify({ usualMs, tenfoldMs, addedMegabytes, awkward } satisfies Growth));
}
