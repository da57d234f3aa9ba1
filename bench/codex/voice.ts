import { join } from 'node:path';
import type { Client } from '#client/client';
import { deferred } from '#runtime/promises';
import { median, type Suite } from '../figure.ts';
import { readClips, spread } from '../transcribe/clips.ts';
import { prepareClips } from '../voice-to-voice/clips.ts';
import type { Outcome } from '../voice-to-voice/outcome.ts';
import { startPlayer } from '../voice-to-voice/play.ts';
import { replyFor } from '../voice-to-voice/replies.ts';
import { saysoSide } from '../voice-to-voice/sayso.ts';
import { JOB, withSetting } from './setting.ts';

const CLIPS = 16;

/** One host hears each clip twice, alternately first: while idle, and while Codex waits on its model. */
export const voice: Suite = ({ data, limit = CLIPS, report, log }) =>
  withSetting([], async ({ env, nextStart }) => {
    const all = (await readClips(join(data, 'speech'))).filter(({ path }) => path.includes('commands-en'));
    const clips = await prepareClips(spread(all, Math.min(limit, CLIPS)));
    const connected = deferred<Client>();
    const player = await startPlayer(saysoSide({ env, onClient: connected.resolve }));
    const client = await connected.promise;
    const pairs: Record<'idle' | 'busy', Outcome>[] = [];
    try {
      for (const [turn, clip] of [...clips.slice(0, 1), ...clips].entries()) {
        // The same form of reply both times, in other words, so that neither finds it in a cache.
        const play = (offset: number): Promise<Outcome> =>
          player.play(clip, (call) => replyFor({ turn, turns: clips.length + 1, call: 2 * call + offset }));
        async function besideCodex(): Promise<Outcome> {
          const started = nextStart();
          const { turnId } = await client.call('turn.submit', JOB);
          await started;
          const outcome = await play(1);
          await client.call('turn.cancel', { turnId });
          await client.call('turn.wait', { turnId });
          return outcome;
        }
        const pair =
          turn % 2 === 0
            ? { idle: await play(0), busy: await besideCodex() }
            : { busy: await besideCodex(), idle: await play(0) };
        log(
          `clip ${turn}/${clips.length}: idle ${pair.idle.ms?.toFixed(0)} ms, beside Codex ${pair.busy.ms?.toFixed(0)} ms`,
        );
        if (turn > 0) pairs.push(pair);
      }
    } finally {
      await player.stop();
    }
    const times = pairs.flatMap(({ idle, busy }) => (idle.ms && busy.ms ? { idle: idle.ms, busy: busy.ms } : []));
    const [ours, peer] = [median(times.map(({ busy }) => busy)), median(times.map(({ idle }) => idle))];
    report({ name: 'voice-beside-codex', unit: 'ms', ours, peer, peerName: 'the same host, idle' });
    const slowdown = median(times.map(({ idle, busy }) => 100 * (busy / idle - 1)));
    report({ name: 'voice-beside-codex-slowdown', unit: '%', ours: slowdown });
  });
