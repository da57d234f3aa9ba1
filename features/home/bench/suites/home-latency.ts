import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Fixtures, type HomeAssistant, startHomeAssistant } from '#test/home-assistant';
import { startScriptedModel } from '#test/scripted-model';
import { defaultSttThreads } from '#voice/stt/speech-to-text';
import { toPcm } from '#voice/tts/speech';
import { median, type Suite } from '../../../../bench/figure.ts';
import { readClips, spread } from '../../../../bench/transcribe/clips.ts';
import { type LiveClip, prepareClips, samplesIn } from '../../../../bench/voice-to-voice/clips.ts';
import { serveSayso } from '../../../../bench/voice-to-voice/serve.ts';
import { DIMMABLE, entity } from '../../test/sample-home.ts';
import { type Listener, startAssist } from '../assist-peer.ts';
import { installHomeAssistant } from '../install.ts';

/** The recorded commands that change a device, and the home that they are about. */
const CHANGES = /^(turn o|lock |skip on|set .* (brightness|lights) )/;
const HOME: Fixtures = {
  areas: ['Kitchen', 'Office'].map((name) => ({ id: name, name })),
  entities: [
    entity('light', 'Bed Light', undefined, 'off', DIMMABLE),
    entity('light', 'Standing Light', 'Office', 'on'),
    entity('light', 'Pendant', 'Kitchen', 'off', { supported_color_modes: ['hs'] }),
    entity('lock', 'Front Door', undefined, 'unlocked'),
    entity('media_player', 'TV', undefined, 'playing', { supported_features: [32] }),
  ],
};
const ROUNDS = 2;
const FRAME_MS = 20;
const GIVE_UP_MS = 6000;

async function startSayso(ha: HomeAssistant, modelUrl: string): Promise<Listener> {
  const { client, stop } = await serveSayso(modelUrl, {
    SAYSO_HOME_ASSISTANT_URL: ha.url,
    SAYSO_HOME_ASSISTANT_TOKEN: ha.token,
  });
  return {
    async begin() {
      await client.call('home.status', {});
      await client.call('live.start', { new: true });
    },
    feed: (frame) => void client.sendAudio(frame),
    end: async () => void (await client.call('live.stop', {})),
    stop,
  };
}

/** Feeds a clip at real-time pace, and then silence. Undefined if no service is called. */
async function msToCall(
  ha: HomeAssistant,
  listener: Listener,
  { samples, speechEnd }: LiveClip,
): Promise<number | undefined> {
  await ha.load(HOME);
  let calledAt: number | undefined;
  const unsubscribe = await ha.connection().subscribeEvents(() => {
    calledAt ??= performance.now();
  }, 'call_service');
  await listener.begin();
  const startedAt = performance.now();
  const speechEndAt = startedAt + speechEnd / samplesIn(1);
  for (let ms = 0; calledAt === undefined && performance.now() < speechEndAt + GIVE_UP_MS; ms += FRAME_MS) {
    await sleep(Math.max(0, Math.ceil(startedAt + ms + FRAME_MS - performance.now())));
    listener.feed(
      toPcm(Float32Array.from({ length: samplesIn(FRAME_MS) }, (_, at) => samples[samplesIn(ms) + at] ?? 0)),
    );
  }
  await Promise.all([listener.end(), unsubscribe()]);
  return calledAt && calledAt - speechEndAt;
}

/** From the end of speech to the service call, with Whisper base on both sides. With `--limit`, there is one round. */
const suite: Suite = async (context) => {
  const { data, cacheDir, limit, report, log } = context;
  const recorded = (await readClips(join(data, 'speech'))).filter(
    ({ lang, text = '' }) => lang === 'en' && CHANGES.test(text),
  );
  const clips = await prepareClips(spread(recorded, limit));
  installHomeAssistant(cacheDir);
  const [ha, noModel] = await Promise.all([
    startHomeAssistant({ wyoming: {}, assist_pipeline: {} }),
    startScriptedModel(() => ({ status: 400 })),
  ]);
  const sides: Listener[] = [];
  try {
    sides.push(await startSayso(ha, noModel.url));
    sides.push(await startAssist(ha, { size: 'base', threads: defaultSttThreads() }, context));
    async function time(some: LiveClip[]): Promise<(number | undefined)[][]> {
      const rows: (number | undefined)[][] = [];
      for (const clip of some) {
        const row: (number | undefined)[] = [];
        for (const side of sides) row.push(await msToCall(ha, side, clip));
        log(`${clip.text}: ${row.map((ms) => ms?.toFixed(0) ?? 'no call').join(', ')}`);
        rows.push(row);
      }
      return rows;
    }
    // This only warms both sides.
    await time(clips.slice(0, 1));
    const first = await time(clips);
    // A clip that one side mishears gives no pair of times, however often it is played.
    const heard = clips.filter((_, at) => !first[at]?.includes(undefined));
    const again = await time(Array.from({ length: limit ? 0 : ROUNDS - 1 }, () => heard).flat());
    const both = [...first, ...again].filter((row) => !row.includes(undefined)) as number[][];
    if (both.length === 0) throw new Error('No command reached a service on both sides.');
    const figure = (measure: (side: number) => number) => ({
      ours: measure(0),
      peer: measure(1),
      peerName: 'Assist with faster-whisper',
    });
    report({ name: 'home-latency', unit: 'ms', ...figure((side) => median(both.map((row) => row[side] as number))) });
    report({
      name: 'home-no-call',
      unit: 'clips',
      ...figure((side) => first.filter((row) => row[side] === undefined).length),
    });
  } finally {
    await Promise.all(sides.map((side) => side.stop()));
    await Promise.all([ha.close(), noModel.close()]);
  }
};

export default suite;
