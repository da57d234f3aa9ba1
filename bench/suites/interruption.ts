import { basename, dirname, join } from 'node:path';
import type { Client } from '#client/client';
import { deferred } from '#runtime/promises';
import { createRoom, type RoomOptions } from '#test/room';
import { startScriptedModel } from '#test/scripted-model';
import { toPcm } from '#voice/tts/speech';
import { median, percentile, type Suite } from '../figure.ts';
import { GIVE_UP_MS, type Interruption, interruptionsBy, ROOMS, speakers } from '../listening/interruptions.ts';
import { readClips, spread } from '../transcribe/clips.ts';
import { prepareClips } from '../voice-to-voice/clips.ts';
import { AFTERWARDS } from '../voice-to-voice/play.ts';
import { replyFor } from '../voice-to-voice/replies.ts';
import { serveSayso } from '../voice-to-voice/serve.ts';

const CLIPS = 20;
const UNINTERRUPTED_REPLIES = 10;
const TAIL_MS = 1500;

interface Trial {
  room: RoomOptions;
  interruption?: Interruption;
}

/** The first reply of a new session, so that nothing is yet known of the room. A miss counts as `GIVE_UP_MS`. */
async function play(client: Client, { room: options, interruption }: Trial): Promise<{ ms: number; selfMade: number }> {
  const room = createRoom(options);
  const over = deferred();
  const { conversationId } = await client.call('conversation.open', { new: true });
  await client.call('live.start', { conversationId });
  let spokeAt: number | undefined;
  let [ms, selfMade, hasEnded] = [GIVE_UP_MS, 0, false];

  const stops = [
    client.on('speech', room.play),
    client.on('live', (event) => {
      room.control(event);
      const isHeard =
        event.type === 'speech.pause' || (hasEnded && event.type === 'live.state' && event.state === 'hearing');
      if (isHeard && spokeAt === undefined) selfMade++;
      else if (isHeard && spokeAt !== undefined) {
        ms = Math.min(ms, performance.now() - spokeAt);
        over.resolve();
      }
      if (event.type === 'live.state' && event.state === 'listening' && room.playedSeconds() > 0) {
        hasEnded = true;
        setTimeout(over.resolve, TAIL_MS);
      }
    }),
    room.stream((samples) => {
      client.sendAudio(toPcm(samples));
      if (!interruption || spokeAt !== undefined || room.playedSeconds() < interruption.atSeconds) return;
      room.say(interruption.samples);
      spokeAt = performance.now();
      setTimeout(over.resolve, GIVE_UP_MS);
    }),
  ];
  const { turnId } = await client.call('turn.submit', {
    conversationId,
    text: 'Tell me about the town.',
    task: 'converse',
  });
  const { error } = await client.call('turn.wait', { turnId });
  if (!error) await over.promise;
  for (const stop of stops) stop();
  await client.call('live.stop', {});
  if (error) throw new Error(error.message);
  return { ms, selfMade };
}

/** From the start of the user's speech to `speech.pause` at the client, with a headset and on speakers. */
const interruption: Suite = async ({ data, limit = CLIPS, report, log }) => {
  const recorded = (await readClips(join(data, 'speech'))).filter(({ path }) =>
    ['commands-en', 'librispeech-other'].includes(basename(dirname(path))),
  );
  const clips = await prepareClips(spread(recorded, Math.min(CLIPS, limit)));
  const model = await startScriptedModel(({ body }, index) =>
    !body.stream
      ? AFTERWARDS
      : [0, 1, 2].map((sentence) => replyFor({ turn: 3 * index + sentence, turns: 1, call: 0 })).join(' '),
  );
  const { client, stop } = await serveSayso(model.url);
  const figure = (name: string, unit: string, ours: number): void => report({ name, unit, ours });
  let selfMade = 0;

  try {
    for (const [name, roomFor] of Object.entries(ROOMS)) {
      const times: number[] = [];
      for (const [index, interruption] of interruptionsBy(clips).entries()) {
        const result = await play(client, { room: roomFor(index), interruption });
        selfMade += result.selfMade;
        log(`${name} ${times.push(result.ms)}/${clips.length}: ${Math.round(result.ms)} ms`);
      }
      figure(name, 'ms', median(times));
      figure(`${name}-p95`, 'ms', percentile(times, 0.95));
    }
    for (let index = 0; index < Math.min(UNINTERRUPTED_REPLIES, limit); index++)
      selfMade += (await play(client, { room: speakers(index) })).selfMade;
    figure('self-interruptions', 'times', selfMade);
  } finally {
    await stop();
    await model.close();
  }
};

export default interruption;
