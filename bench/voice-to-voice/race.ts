import { execFileSync } from 'node:child_process';
import type { BenchContext } from '../figure.ts';
import type { LiveClip } from './clips.ts';
import type { Run } from './figures.ts';
import type { Outcome } from './outcome.ts';
import { type Player, type PlayerOptions, startPlayer } from './play.ts';
import { replyFor } from './replies.ts';
import type { Side } from './side.ts';

export interface Course extends PlayerOptions {
  /** The first is also played beforehand, to warm each side up. */
  clips: LiveClip[];
  /** Sets the scene for a side's turn at the clip with this index. */
  before?(side: Side, index: number): Promise<void>;
}

const residentMb = (pid: number): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`])) / 1024;

function describe({ ms, cutOff, turns }: Outcome): string {
  return (ms === undefined ? 'no answer' : `${Math.round(ms)} ms`) + (cutOff ? ` (cut off, ${turns} turns)` : '');
}

/** Plays each clip to every side, one at a time. */
export async function race({ log }: Pick<BenchContext, 'log'>, sides: Side[], course: Course): Promise<Run[]> {
  const { clips, before } = course;
  const seats: { side: Side; player: Player; outcomes: Outcome[] }[] = [];
  try {
    for (const side of sides) seats.push({ side, player: await startPlayer(side, course), outcomes: [] });
    for (const [turn, clip] of [...clips.slice(0, 1), ...clips].entries()) {
      // Who goes first rotates, in case a side's work outlasts its reset.
      const first = turn % seats.length;
      for (const { side, player, outcomes } of [...seats.slice(first), ...seats.slice(0, first)]) {
        await before?.(side, Math.max(0, turn - 1));
        outcomes.push(await player.play(clip, (call) => replyFor({ turn, turns: clips.length + 1, call })));
      }
      const results = seats.map(({ side, outcomes }) => `${side.name} ${describe(outcomes[turn] as Outcome)}`);
      log(`${turn}/${clips.length}: ${results.join(', ')}: ${clip.text.slice(0, 40)}`);
    }
    return seats.map(({ side, player, outcomes }) => ({
      name: side.name,
      outcomes: outcomes.slice(1),
      memoryMb: residentMb(player.pid),
    }));
  } finally {
    await Promise.all(seats.map(({ player }) => player.stop()));
  }
}
