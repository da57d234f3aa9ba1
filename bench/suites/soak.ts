import { setTimeout as sleep } from 'node:timers/promises';
import { ask } from '#client/ask';
import type { Client } from '#client/client';
import { messageOf } from '#protocol/errors';
import { featureLoads } from '../feature-loads.ts';
import { median, type Suite } from '../figure.ts';
import { type Lane, startErrands } from '../reliability/errands.ts';
import { connectTo, inYard, TOKEN, usageOf } from '../reliability/hosts.ts';
import { generalQuestions } from '../reliability/questions.ts';
import { microphoneOn, sentences } from '../reliability/speaking.ts';
import type { LiveClip } from '../voice-to-voice/clips.ts';
import { startPlayer } from '../voice-to-voice/play.ts';

const MINUTES = 30;
const SAMPLES = 300;
/** The first fifth is left out: models load, and the bounded caches fill. */
const WINDOWS = { start: [0.2, 0.3], middle: [0.55, 0.65], end: [0.9, 1] } as const;
const GIVE_UP_MS = 60_000;
const TURNS_PER_CONVERSATION = 40;

/** One host with the default settings, under a steady mix of everything. `--limit` is in minutes. */
const soak: Suite = async ({ data, limit: minutes = MINUTES, log, report }) => {
  const [questions, clips] = [generalQuestions(data), await sentences(data, 4)];
  await inYard(async (yard) => {
    const errands = await startErrands(yard, { thinkMs: 300 });
    const { dir, env } = errands.home();
    const host = yard.serve(dir, env);
    const url = await host.ready;
    const client = connectTo(url);
    yard.defer(client.close);
    const speaker = await startPlayer(microphoneOn(() => host));
    yard.defer(speaker.stop);
    const lane: Lane = { errands: [] };
    const [talk, chores] = [{ session: 'talk' }, { session: 'chores' }];
    const question = (round: number): string => questions[round % questions.length] ?? '';

    async function answered(from: Client, request: Parameters<typeof ask>[1], signal: AbortSignal): Promise<void> {
      const { error } = await ask(from, request, { signal });
      if (error) throw new Error(error.message);
    }

    /** Each with the pause that follows it. */
    const activities: [number, (round: number, signal: AbortSignal) => Promise<unknown>][] = [
      [
        250,
        (round, signal) =>
          answered(client, { ...talk, text: question(round), new: round % TURNS_PER_CONVERSATION === 0 }, signal),
      ],
      [1500, (_round, signal) => errands.advance(client, lane, signal)],
      [5000, (round) => speaker.play(clips[round % clips.length] as LiveClip, () => '')],
      [
        10_000,
        async (_round, signal) => {
          for (const text of featureLoads.flatMap(({ requests = [] }) => requests))
            await answered(client, { ...chores, text }, signal);
        },
      ],
      [
        3000,
        (round) => ask(client, { session: 'cancelled', text: question(round) }, { signal: AbortSignal.timeout(100) }),
      ],
      [
        1000,
        async (round, signal) => {
          const visitor = connectTo(url);
          const text = round % 2 === 0 ? 'set a timer for 10 minutes' : 'cancel all timers';
          await answered(visitor, { ...chores, text }, signal).finally(visitor.close);
        },
      ],
      [
        1000,
        async (_round, signal) => {
          const headers = { authorization: `Bearer ${TOKEN}` };
          const response = await fetch(`${url}/api/conversation.list`, { method: 'POST', headers, body: '{}', signal });
          if (!response.ok) throw new Error(await response.text());
          await response.arrayBuffer();
        },
      ],
    ];

    const endsAt = performance.now() + minutes * 60_000;
    let [turns, errors] = [0, 0];
    client.on('event', ({ type }) => type === 'turn.ended' && turns++);
    const working = activities.map(async ([pauseMs, act]) => {
      for (let round = 0; performance.now() < endsAt; round++) {
        await act(round, AbortSignal.timeout(GIVE_UP_MS)).catch((error) => errors++ < 10 && log(messageOf(error)));
        await sleep(pauseMs);
      }
    });
    const samples: ReturnType<typeof usageOf>[] = [];
    while (samples.length < SAMPLES) {
      await sleep(Math.max(0, (endsAt - performance.now()) / (SAMPLES - samples.length)));
      const sample = usageOf(host);
      if (samples.push(sample) % (SAMPLES / 10) === 0)
        log(`${turns} turns: ${Math.round(sample.megabytes)} MB, ${sample.handles} handles, ${sample.threads} threads`);
    }
    await Promise.all(working);

    const figure = (name: string, unit: string, ours: number): void => report({ name: `soak-${name}`, unit, ours });
    figure('turns', 'turns', turns);
    figure('errors', 'calls', errors);
    for (const [when, [from, to]] of Object.entries(WINDOWS)) {
      const some = samples.slice(from * SAMPLES, to * SAMPLES);
      figure(`memory-${when}`, 'MB', median(some.map(({ megabytes }) => megabytes)));
      figure(`handles-${when}`, 'handles', median(some.map(({ handles }) => handles)));
    }
  });
};

export default soak;
