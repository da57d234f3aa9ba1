import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, vi } from 'vitest';
import { createOnce } from '#models/files';
import type { LiveEvent } from '#protocol/live';
import { liveMethods } from '#protocol/live';
import type { Params } from '#protocol/methods';
import { overridesFrom } from '#server/installation';
import { resample } from '#voice/audio/resample';
import { SAMPLE_RATE_HZ } from '#voice/audio/samples';
import type { Live } from '#voice/live/live';
import { fetchVoice } from '#voice/voice/piper-files';
import { toPcm } from '#voice/voice/speech';
import type { TestHost } from './host.ts';
import { createRoom, type Room, type RoomOptions } from './room.ts';

export interface LiveUser {
  live: Live;
  room: Room;
  events: LiveEvent[];
  /** The events of one type. */
  seen<Type extends LiveEvent['type']>(type: Type): Extract<LiveEvent, { type: Type }>[];
  /** Says the words, or plays the samples, into the microphone. Resolves when they are over. */
  say(words: string | Float32Array): Promise<void>;
  until(condition: () => unknown): Promise<void>;
  call<Name extends keyof typeof liveMethods>(method: Name, params: Params<Name>): Promise<unknown>;
}

const open = new Set<() => void>();
afterEach(() => {
  for (const close of open) close();
  open.clear();
});

/** The voice without its random variation, so that a phrase sounds the same in every run. */
async function steadyVoice(name: string, modelsDir: string): Promise<string> {
  const { path, config } = await fetchVoice(name, { modelsDir });
  const steady = join(modelsDir, 'converted', `steady-${name}.onnx`);
  return createOnce(steady, async () => {
    const inference = { ...config.inference, noise_scale: 0, noise_w: 0 };
    await writeFile(`${steady}.json`, JSON.stringify({ ...config, inference }));
    await copyFile(path, `${steady}.part`);
    return `${steady}.part`;
  });
}

/** Words in the host's own voice, lowered by a few semitones so that they are another person's. */
export async function userVoice({ host, settings }: TestHost, text: string): Promise<Float32Array> {
  const speech = await host.voice.speak(text, { voice: await steadyVoice(settings.voice, host.modelsDir) });
  if (!speech) throw new Error('There is no voice.');
  const samples = Float32Array.from(speech.samples, (sample) => sample / 32_768);
  return resample(samples, Math.round(speech.sampleRate * 0.88), SAMPLE_RATE_HZ);
}

/** Someone in a room with a live session of this host, in real time. */
export async function liveUser(test: TestHost, start: Params<'live.start'>, options?: RoomOptions): Promise<LiveUser> {
  const events: LiveEvent[] = [];
  const room = createRoom(options);
  const voice = await steadyVoice(test.settings.voice, test.host.modelsDir);
  const overrides = overridesFrom({
    SAYSO_MODEL: 'scripted',
    SAYSO_VOICE: voice,
    OPENAI_BASE_URL: test.settings.baseUrl,
  });
  const live = test.host.liveFor(overrides, {
    emit(event) {
      events.push(event);
      room.control(event);
    },
    sendSpeech: async (frame) => room.play(frame),
  });
  const call: LiveUser['call'] = (method, params) =>
    live.handlers[method](liveMethods[method].params.parse(params) as never, new AbortController().signal);
  await call('live.start', start);
  const stop = room.stream((samples) => void live.hear(toPcm(samples)));
  open.add(stop).add(live.close);

  return {
    live,
    room,
    events,
    call,
    seen: (type) => events.filter((event) => event.type === type) as never,
    async say(words) {
      const samples = typeof words === 'string' ? await userVoice(test, words) : words;
      room.say(samples);
      await sleep((1000 * samples.length) / SAMPLE_RATE_HZ);
    },
    async until(condition) {
      await vi.waitUntil(condition, { timeout: 30_000, interval: 20 }).catch(() => {
        throw new Error(`Waited in vain for ${condition} after ${JSON.stringify(events)}`);
      });
    },
  };
}
