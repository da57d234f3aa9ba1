// A process that reads one file which is beyond a limit, and prints what that cost as JSON.
import { type Cost, costOf, peakMegabytes } from './cost.ts';
import { EXCESSES, type Excess } from './excesses.ts';

export type Refusal = Cost & { addedMegabytes: number };

const [path = '', name = ''] = process.argv.slice(2);
const read = await (EXCESSES[name] as Excess).load();
const peak = peakMegabytes();
const cost = await costOf(() => read(path));
console.log(JSON.stringify({ ...cost, addedMegabytes: peakMegabytes() - peak } satisfies Refusal));
