import { onTestFinished } from 'vitest';
import type { Params } from '#protocol/methods';
import { resample } from '#voice/audio/resample';
import { durationMs, fromPcm, SAMPLE_RATE_HZ } from '#voice/audio/samples';
import { createListening } from '#voice/listening/listening';
import type { LiveAgent } from '#voice/live/agent';
import { manualClock } from './clock.ts';
import type { TestHost } from './host.ts';
import { type LiveClient, liveClient } from './live.ts';
import { createRoom, FRAME_MS, type Room, type RoomOptions } from './room.ts';
import { steadyVoice } from './steady-voice.ts';

/** The session's time after which a condition is given up on. */
const PATIENCE_MS = 30_000;
/** The user has Sayso's voice, synthesised quickly and played slowly, which lowers it to a man's pitch. */
const USER_PITCH = 0.75;

export interface RoomUser extends LiveClient {
  room: Room;
  /** Says the words into the microphone, and resolves when they are over. */
  say(words: string): Promise<void>;
  pass(ms: number): Promise<void>;
  until(condition: () => unknown): Promise<void>;
}

/**
 * Someone in a simulated room, with the real models and the real agent. The clock moves on by one frame only when they
 * have all finished their work, so every run hears the same samples however busy the machine is.
 */
export async function roomUser(
  { host }: TestHost,
  { agent, start, ...options }: RoomOptions & { agent: LiveAgent; start: Params<'live.start'> },
): Promise<RoomUser> {
  const [clock, room] = [manualClock(), createRoom(options)];
  const voice = await steadyVoice();
  const userVoice = await steadyVoice(USER_PITCH);
  const listening = createListening({ modelsDir: host.modelsDir, stt: host.stt });
  onTestFinished(listening.close);
  const working = new Set<Promise<unknown>>();

  function tracked<Args extends unknown[], Result>(call: (...args: Args) => Result): (...args: Args) => Result {
    return (...args) => {
      const result = call(...args);
      const done: Promise<unknown> = Promise.allSettled([result]).then(() => working.delete(done));
      working.add(done);
      return result;
    };
  }

  const client = liveClient({
    clock,
    start,
    agent: {
      ...agent,
      standingOf: tracked(agent.standingOf),
      prepare: tracked(agent.prepare),
      submit: tracked(agent.submit),
      wait: tracked(agent.wait),
      recordHeard: tracked(agent.recordHeard),
      alarms: { ...agent.alarms, dismiss: tracked(agent.alarms.dismiss) },
    },
    listening: {
      listen(listenOptions) {
        // A listener that replays takes its time from the audio, and finishes each transcription before the next frame.
        const listener = listening.listen({ ...listenOptions, replay: true });
        return { ...listener, hear: tracked(listener.hear) };
      },
    },
    tts: { speak: tracked((text, _settings, how) => host.tts.speak(text, { voice }, how)) },
    onEvent: room.control,
    onSpeech: room.play,
  });

  async function finishWork(): Promise<void> {
    for (await clock.pass(0); working.size > 0; await clock.pass(0)) await Promise.all(working);
  }

  async function pass(ms: number): Promise<void> {
    await finishWork();
    for (let passedMs = 0; passedMs < ms; passedMs += FRAME_MS) {
      await clock.pass(FRAME_MS);
      void client.session.hear(room.next());
      await finishWork();
    }
  }

  return {
    ...client,
    room,
    pass,
    async say(words) {
      const speech = await host.tts.speak(words, { voice: userVoice });
      if (!speech) throw new Error('There is no voice.');
      const samples = resample(fromPcm(speech.samples), Math.round(speech.sampleRate * USER_PITCH), SAMPLE_RATE_HZ);
      room.say(samples);
      await pass(durationMs(samples.length));
    },
    async until(condition) {
      const endMs = clock.now() + PATIENCE_MS;
      while (!condition()) {
        if (clock.now() > endMs) throw new Error(`Waited in vain for ${condition}: ${JSON.stringify(client.events)}`);
        await pass(FRAME_MS);
      }
    },
  };
}
