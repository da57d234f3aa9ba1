import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { defaultModelsDir } from '#models/files';
import { decodeRecording } from '#voice/audio/decode';
import { createListening, type Listening } from '#voice/listening/listening';
import { createSpeechToText } from '#voice/stt/speech-to-text';
import { percentOf, type Suite } from '../figure.ts';
import { inRoom, replay, SETTINGS } from '../listening/replay.ts';
import { isSetAside } from '../listening/set-aside.ts';
import { judgeTurn, type Taken, turnFigures } from '../listening/turns.ts';
import { type Clip, readClips, spread } from '../transcribe/clips.ts';
import { prepareClips, samplesIn } from '../voice-to-voice/clips.ts';

const QUIET_MS = 15_000;
const CHUNK_MS = 20;

/** The whole process's share of one core, while a quiet room is fed live. */
async function quietRoomPercent(listening: Listening): Promise<number> {
  const room = inRoom(new Float32Array(), samplesIn(QUIET_MS));
  const listener = listening.listen({
    settings: SETTINGS,
    mode: 'wake',
    wakeWord: 'jarvis',
    replay: false,
    onEvent() {},
  });
  const [startedAt, before] = [performance.now(), process.cpuUsage()];
  for (let ms = 0; ms < QUIET_MS; ms += CHUNK_MS) {
    await sleep(Math.max(0, startedAt + ms - performance.now()));
    await listener.hear(room.subarray(samplesIn(ms), samplesIn(ms + CHUNK_MS)));
  }
  await listener.finish();
  listener.close();
  const { user, system } = process.cpuUsage(before);
  return (100 * (user + system)) / 1000 / (performance.now() - startedAt);
}

const suite: Suite = async ({ data, limit, log, report }) => {
  const read = async (folder: string): Promise<Clip[]> => spread(await readClips(join(data, folder)), limit);
  const [speech, keywords, noise] = await Promise.all([read('speech'), read('wake'), read('noise')]);
  const unseen = speech.filter(isSetAside);
  const modelsDir = defaultModelsDir();
  const stt = createSpeechToText({ modelsDir });
  const listening = createListening({ modelsDir, stt });

  async function clipsWith(type: 'woke' | 'utterance', clips: Clip[]): Promise<Clip[]> {
    const mode = type === 'woke' ? 'wake' : 'continuous';
    const found: Clip[] = [];
    for (const clip of clips) {
      const events = await replay(listening, await decodeRecording(clip.path), { mode });
      if (events.some((event) => event.type === type)) found.push(clip);
    }
    return found;
  }

  try {
    await listening.warm(SETTINGS);
    log(`${unseen.length} turns`);
    const taken: Taken[] = [];
    for (const source of unseen) {
      for (const clip of await prepareClips([source])) {
        taken.push(judgeTurn(source.path, clip, await replay(listening, clip.samples, { mode: 'continuous' })));
      }
    }
    turnFigures(taken).forEach(report);
    report({ name: 'noise-turns', unit: 'clips', ours: (await clipsWith('utterance', noise)).length });

    log('The wake word');
    const calls = keywords.filter(({ text }) => text === 'jarvis');
    const woken = await clipsWith('woke', [...keywords, ...speech, ...noise]);
    report({ name: 'wake-hits', unit: '%', ours: percentOf(calls, (clip) => woken.includes(clip)) });
    report({ name: 'false-wakes', unit: 'clips', ours: woken.filter((clip) => !calls.includes(clip)).length });

    log('A quiet room');
    report({ name: 'quiet-room-listening', unit: '% of a core', ours: await quietRoomPercent(listening) });
  } finally {
    await listening.close();
    await stt.close();
  }
};

export default suite;
