import { setTimeout as sleep } from 'node:timers/promises';
import { type BenchContext, median, type Suite } from '../figure.ts';
import { pipecat } from '../peers/pipecat.ts';
import { inYard, type Process, type Yard } from '../reliability/hosts.ts';
import { microphoneOn, millisecondsOf, sentences } from '../reliability/speaking.ts';
import type { LiveClip } from '../voice-to-voice/clips.ts';
import { type Player, startPlayer } from '../voice-to-voice/play.ts';
import { replyFor } from '../voice-to-voice/replies.ts';
import type { Side } from '../voice-to-voice/side.ts';

const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12];
const CLIPS = 5;
/** While the user hears a reply. */
const LISTENING_MS = 3000;
const UNANSWERED_MS = 60_000;
const TURNS = 200;

/** The median voice-to-voice time with one microphone, and the most microphones that keep it under twice that. */
async function capacity(
  { log }: BenchContext,
  { yard, side, clips }: { yard: Yard; side: Side; clips: LiveClip[] },
): Promise<{ aloneMs: number; held: number }> {
  const players: Player[] = [];
  let [aloneMs, held, turns] = [0, 0, 0];
  const exchangeMs = median(clips.map(millisecondsOf)) + LISTENING_MS;

  async function say(player: Player, clip: LiveClip): Promise<number> {
    const turn = turns++;
    return (await player.play(clip, (call) => replyFor({ turn, turns: TURNS, call }))).ms ?? UNANSWERED_MS;
  }

  /** Each says all the clips, starting with a different one and at a different moment. */
  async function converse(player: Player, seat: number): Promise<number[]> {
    await sleep((seat * exchangeMs) / players.length);
    const times: number[] = [];
    for (const clip of [...clips.slice(seat % clips.length), ...clips.slice(0, seat % clips.length)]) {
      times.push(await say(player, clip));
      await sleep(LISTENING_MS);
    }
    return times;
  }

  for (const count of COUNTS) {
    while (players.length < count) {
      const player = await startPlayer(side);
      yard.defer(player.stop);
      players.push(player);
      await say(player, clips[0] as LiveClip);
    }
    const ms = median((await Promise.all(players.map(converse))).flat());
    log(`${side.name}, ${count} at once: ${Math.round(ms)} ms`);
    aloneMs ||= ms;
    if (ms >= 2 * aloneMs || ms >= UNANSWERED_MS) break;
    held = count;
  }
  return { aloneMs, held };
}

/** Ever more people hold a spoken conversation at once: with one Sayso host, and with a Pipecat process each. */
const microphones: Suite = async (context) => {
  const clips = await sentences(context.data, context.limit ?? CLIPS);
  const ours = await inYard((yard) => {
    const env = { SAYSO_MAX_MICROPHONES: `${COUNTS.at(-1)}` };
    let host: Process | undefined;
    const side = microphoneOn(
      (modelUrl) => (host ??= yard.serve(yard.folder(), { ...env, OPENAI_BASE_URL: modelUrl })),
    );
    return capacity(context, { yard, side, clips });
  });
  const side = pipecat(context);
  const peer = await inYard((yard) => capacity(context, { yard, side, clips }));
  const peerName = side.name;
  context.report({ name: 'microphones', unit: 'microphones', ours: ours.held, peer: peer.held, peerName });
  context.report({ name: 'microphones-one-alone', unit: 'ms', ours: ours.aloneMs, peer: peer.aloneMs, peerName });
};

export default microphones;
