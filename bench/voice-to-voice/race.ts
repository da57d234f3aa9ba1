import { execFileSync } from 'node:child_process';
import { basename, dirname, join } from 'node:path';
import { type BenchContext, median, percentile } from '../figure.ts';
import { type Clip, readClips, spread } from '../transcribe/clips.ts';
import { wordErrorPercent } from '../word-errors.ts';
import { type LiveClip, prepareClips, samplesIn } from './clips.ts';
import type { Outcome } from './outcome.ts';
import { FLOOR_MS, type Player, startPlayer } from './play.ts';
import { replyFor } from './replies.ts';
import type { Side } from './side.ts';

const TURNS = 200;
const ORDERS_PER_TURN = 0.12;
const SEATS = ['ours', 'peer'] as const;

type Seat = (typeof SEATS)[number];
type Row = Record<Seat, Outcome> & { clip: LiveClip };

const residentMb = (pid: number): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`])) / 1024;

function describe({ ms, cutOff, turns }: Outcome): string {
  return (ms === undefined ? 'no answer' : `${Math.round(ms)} ms`) + (cutOff ? ` (cut off, ${turns} turns)` : '');
}

/** The median time at which each stage was reached, in order. */
function breakdown(outcomes: Outcome[]): string {
  const names = new Set(outcomes.flatMap(({ stages }) => Object.keys(stages)));
  return [...names]
    .map((name) => ({ name, ms: median(outcomes.flatMap(({ stages }) => stages[name] ?? [])) }))
    .sort((a, b) => a.ms - b.ms)
    .map(({ name, ms }) => `${name} ${Math.round(ms)}`)
    .join(', ');
}

export interface RaceContext extends BenchContext {
  /** Clips with more speech than this are left out, for every side. */
  longestSeconds: number;
}

async function loadClips({
  data,
  limit,
  longestSeconds,
  log,
}: RaceContext): Promise<{ requests: LiveClip[]; orders: LiveClip[] }> {
  const all = await readClips(join(data, 'speech'));
  const inFolder = (...names: string[]): Clip[] => all.filter(({ path }) => names.includes(basename(dirname(path))));
  const count = Math.min(TURNS, limit ?? TURNS);
  const prepared = await prepareClips(inFolder('commands-en', 'librispeech-other'));
  const distinct = prepared.filter(({ speechEnd }) => speechEnd <= samplesIn(1000 * longestSeconds));
  if (distinct.length === 0) throw new Error(`${data} has no speech/commands-en or speech/librispeech-other.`);
  log(`${distinct.length} of ${prepared.length} clips end within ${longestSeconds} s`);
  const rounds = Array.from({ length: Math.floor(count / distinct.length) }, () => distinct);
  return {
    requests: [...rounds.flat(), ...spread(distinct, count % distinct.length)],
    orders: await prepareClips(spread(inFolder('coffee-orders'), Math.ceil(count * ORDERS_PER_TURN))),
  };
}

/** Times a side that brings its own model, and so has no peer. */
export async function runAlone(context: RaceContext, name: string, side: Side): Promise<void> {
  const { requests } = await loadClips(context);
  const player = await startPlayer(side);
  const report = (suffix: string, unit: string, ours: number): void =>
    context.report({ name: name + suffix, unit, ours, peer: null, peerName: null });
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

/** Plays the same clips to two voice agents, one at a time, and reports their figures. */
export async function race(context: RaceContext, sides: Record<Seat, Side>): Promise<void> {
  const { requests, orders } = await loadClips(context);
  const warmUp = requests.slice(0, 1);
  const turns = warmUp.length + requests.length + orders.length;
  const players = new Map<Seat, Player>();
  let turn = 0;

  async function playAll(label: string, clips: LiveClip[]): Promise<Row[]> {
    const rows: Row[] = [];
    for (const clip of clips) {
      const row = { clip } as Row;
      // Going first alternates too, in case a side's work outlasts its reset.
      for (const [seat, player] of turn % 2 === 0 ? players : [...players].reverse()) {
        row[seat] = await player.play(clip, (call) => replyFor({ turn, turns, call }));
      }
      turn++;
      const results = SEATS.map((seat) => `${sides[seat].name} ${describe(row[seat])}`);
      context.log(`${label} ${rows.push(row)}/${clips.length}: ${results.join(', ')}`);
    }
    return rows;
  }

  function report(name: string, unit: string, measure: (seat: Seat) => number): void {
    const [ours, peer] = [measure('ours'), measure('peer')];
    if (Number.isNaN(ours)) context.log(`no turns for ${name}`);
    else context.report({ name, unit, ours, peer, peerName: sides.peer.name });
  }

  try {
    for (const seat of SEATS) players.set(seat, await startPlayer(sides[seat]));
    await playAll('warm-up', warmUp);
    const rows = await playAll('turn', requests);

    // A side that needs no model for a request would be flattered by it, so those turns are reported apart.
    const answered = rows.filter((row) => SEATS.every((seat) => row[seat].ms !== undefined));
    const withModel = answered.filter((row) => SEATS.every((seat) => row[seat].fromModel));
    const commands = answered.filter((row) => !withModel.includes(row));
    const times = (some: Row[], seat: Seat): number[] => some.flatMap((row) => row[seat].ms ?? []);
    context.log(`both answered ${answered.length} of ${rows.length} turns, ${withModel.length} of them by the model`);
    for (const seat of SEATS) {
      context.log(`${sides[seat].name}, median ms after speech: ${breakdown(withModel.map((row) => row[seat]))}`);
      context.log(`${sides[seat].name}, for a command: ${breakdown(commands.map((row) => row[seat]))}`);
    }
    report('voice-to-voice', 'ms', (seat) => median(times(withModel, seat)));
    report('voice-to-voice-floor', 'ms', () => FLOOR_MS);
    report('voice-to-voice-p95', 'ms', (seat) => percentile(times(withModel, seat), 0.95));
    report('voice-to-voice-command', 'ms', (seat) => median(times(commands, seat)));
    report('turns-cut-off', 'turns', (seat) => rows.filter((row) => row[seat].cutOff).length);
    report('turns-unanswered', 'turns', (seat) => rows.length - times(rows, seat).length);
    report('live-word-errors', '%', (seat) =>
      wordErrorPercent(rows.map((row) => ({ reference: row.clip.text, heard: row[seat].transcript }))),
    );
    report(
      'model-calls-per-turn',
      'calls',
      (seat) => rows.reduce((sum, row) => sum + row[seat].modelCalls, 0) / rows.length,
    );
    report('live-memory', 'MB', (seat) => residentMb((players.get(seat) as Player).pid));

    const ordered = await playAll('coffee order', orders);
    const whole = (seat: Seat): Row[] => ordered.filter((row) => row[seat].turns === 1 && !row[seat].cutOff);
    report('coffee-orders-one-turn', '%', (seat) => (100 * whole(seat).length) / ordered.length);
  } finally {
    await Promise.all([...players.values()].map((player) => player.stop()));
  }
}
