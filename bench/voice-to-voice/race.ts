import { execFileSync } from 'node:child_process';
import { basename, dirname, join } from 'node:path';
import { type BenchContext, median, percentile } from '../figure.ts';
import { type Clip, readClips, spread } from '../transcribe/clips.ts';
import { type LiveClip, prepareClips } from './clips.ts';
import { breakdown, type Run, reportBeside } from './figures.ts';
import type { Outcome } from './outcome.ts';
import { type Player, startPlayer } from './play.ts';
import { replyFor } from './replies.ts';
import type { Side } from './side.ts';

const TURNS = 200;
const ORDERS_PER_TURN = 0.12;

const residentMb = (pid: number): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`])) / 1024;

function describe({ ms, cutOff, turns }: Outcome): string {
  return (ms === undefined ? 'no answer' : `${Math.round(ms)} ms`) + (cutOff ? ` (cut off, ${turns} turns)` : '');
}

async function loadClips({ data, limit }: BenchContext): Promise<{ requests: LiveClip[]; orders: LiveClip[] }> {
  const all = await readClips(join(data, 'speech'));
  const inFolder = (...names: string[]): Clip[] => all.filter(({ path }) => names.includes(basename(dirname(path))));
  const count = Math.min(TURNS, limit ?? TURNS);
  const distinct = await prepareClips(inFolder('commands-en', 'librispeech-other'));
  if (distinct.length === 0) throw new Error(`${data} has no speech/commands-en or speech/librispeech-other.`);
  const rounds = Array.from({ length: Math.floor(count / distinct.length) }, () => distinct);
  return {
    requests: [...rounds.flat(), ...spread(distinct, count % distinct.length)],
    orders: await prepareClips(spread(inFolder('coffee-orders'), Math.ceil(count * ORDERS_PER_TURN))),
  };
}

/** Times a side that brings its own model, and so has no peer. */
export async function runAlone(context: BenchContext, name: string, side: Side): Promise<void> {
  const { requests } = await loadClips(context);
  const player = await startPlayer(side);
  const report = (suffix: string, unit: string, ours: number): void =>
    context.report({ name: name + suffix, unit, ours });
  try {
    const outcomes: Outcome[] = [];
    for (const clip of [...requests.slice(0, 1), ...requests]) {
      const outcome = await player.play(clip, () => '');
      context.log(`turn ${outcomes.push(outcome) - 1}/${requests.length}: ${describe(outcome)}`);
    }
    const times = outcomes.slice(1).flatMap(({ ms }) => ms ?? []);
    context.log(`median ms after speech: ${breakdown(outcomes.slice(1))}`);
    report('', 'ms', median(times));
    report('-p95', 'ms', percentile(times, 0.95));
    report('-unanswered', 'turns', requests.length - times.length);
    report('-memory', 'MB', residentMb(player.pid));
  } finally {
    await player.stop();
  }
}

/** Plays the same clips to Sayso and its peers, one at a time, and reports Sayso's figures beside each peer's. */
export async function race(context: BenchContext, sayso: Side, peers: Side[]): Promise<void> {
  const { requests, orders } = await loadClips(context);
  const warmUp = requests.slice(0, 1);
  const turns = warmUp.length + requests.length + orders.length;
  const seats: { player: Player; run: Run }[] = [];
  let turn = 0;

  async function playAll(part: 'warmUp' | 'requests' | 'orders', clips: LiveClip[]): Promise<void> {
    for (const [index, clip] of clips.entries()) {
      // Who goes first rotates, in case a side's work outlasts its reset.
      const first = turn % seats.length;
      for (const { player, run } of [...seats.slice(first), ...seats.slice(0, first)]) {
        run[part].push(await player.play(clip, (call) => replyFor({ turn, turns, call })));
      }
      turn++;
      const results = seats.map(({ run }) => `${run.name} ${describe(run[part][index] as Outcome)}`);
      context.log(`${part} ${index + 1}/${clips.length}: ${results.join(', ')}: ${clip.text.slice(0, 40)}`);
    }
  }

  try {
    for (const side of [sayso, ...peers]) {
      const run = { name: side.name, warmUp: [], requests: [], orders: [], memoryMb: 0 };
      seats.push({ player: await startPlayer(side), run });
    }
    await playAll('warmUp', warmUp);
    await playAll('requests', requests);
    for (const { player, run } of seats) run.memoryMb = residentMb(player.pid);
    await playAll('orders', orders);
    const [ours, ...others] = seats.map(({ run }) => run) as [Run, ...Run[]];
    for (const peer of others) reportBeside(context, { ours, peer, said: requests.map(({ text }) => text) });
  } finally {
    await Promise.all(seats.map(({ player }) => player.stop()));
  }
}
