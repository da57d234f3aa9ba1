import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeRecording } from '#voice/audio/decode';
import { SAMPLE_RATE_HZ } from '#voice/audio/samples';
import type { BenchContext } from '../figure.ts';
import { wordErrorPercent } from '../word-errors.ts';
import { type Clip, readClips } from './clips.ts';
import type { Hear } from './hear.ts';
import { hasEverySlot, isWordForWord, menuOf, namesOf, namesPutIn } from './judge.ts';
import { inRoom } from './noise.ts';

const KITCHEN_DB = 12;
const MANY_NAMES = 1000;
/** Each sound is also played slower and faster, which makes another dog or baby of it. */
const SPEEDS = [0.8, 0.9, 1, 1.1, 1.25];
const SOUND_SAMPLES = 5 * SAMPLE_RATE_HZ;

const kitchenIn = (data: string): Promise<Float32Array> => decodeRecording(join(data, 'room/kitchen.wav'));
const everyClip = (data: string): Promise<Clip[]> => readClips(join(data, 'speech'));

async function inKitchen({ path }: Clip, room: Float32Array, seed: number): Promise<{ samples: Float32Array }> {
  return { samples: inRoom(await decodeRecording(path), room, { db: KITCHEN_DB, seed }) };
}

async function reportShare(
  { log, report }: BenchContext,
  name: string,
  clips: Clip[],
  isRight: (clip: Clip, index: number) => Promise<boolean>,
): Promise<void> {
  let right = 0;
  for (const [index, clip] of clips.entries()) right += Number(await isRight(clip, index));
  log(`${name}: ${right} of ${clips.length}`);
  if (clips.length > 0) report({ name, unit: '%', ours: (100 * right) / clips.length });
}

export async function commands(all: Clip[], hear: Hear, context: BenchContext): Promise<void> {
  const [known, room] = [await everyClip(context.data), await kitchenIn(context.data)];
  for (const language of ['en', 'de', 'es', 'fr']) {
    const name = `commands-${language}`;
    const clips = all.filter(({ set }) => set === name);
    // German has a capital on every noun, so its references do not tell which are names.
    const vocabulary = language === 'de' ? undefined : namesOf(known.filter(({ set }) => set === name)).join(', ');
    const measure = (suffix: string, heard: (clip: Clip, index: number) => Promise<string>): Promise<void> =>
      reportShare(context, name + suffix, clips, async (clip, index) => isWordForWord(clip, await heard(clip, index)));
    if (language === 'en') {
      await measure('', ({ path }) => hear(path, { vocabulary }));
      await measure('-kitchen', async (clip, index) => hear(await inKitchen(clip, room, index), { vocabulary }));
    } else {
      await measure('', ({ path }) => hear(path, { vocabulary, language }));
      await measure('-detected', ({ path }) => hear(path, { vocabulary }));
    }
  }
}

export async function orders(all: Clip[], hear: Hear, context: BenchContext): Promise<void> {
  const [menu, room] = [menuOf(await everyClip(context.data)), await kitchenIn(context.data)];
  const clips = all.filter(({ slots }) => slots);
  await reportShare(context, 'orders-kitchen', clips, async (clip, index) =>
    hasEverySlot(clip, await hear(await inKitchen(clip, room, index), { vocabulary: menu.join(', ') }), menu),
  );
}

/** The rooms and devices of the leaderboard's homes, the cities that name time zones, countries, and then made-up devices. */
function manyNames(data: string): string[] {
  const folder = join(data, 'home');
  const ofHomes = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('fixtures.yaml'))
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').match(/(?<=\bname: )[\p{L} ]+$/gmu) ?? []);
  const cities = Intl.supportedValuesOf('timeZone').map((zone) => zone.replace(/.*\//, '').replaceAll('_', ' '));
  const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const countries = letters.flatMap((first) => letters.flatMap((second) => regions.of(first + second) ?? []));
  const ofCities = cities.map((city) => `${city} Lamp`);
  return [...new Set([...ofHomes, ...cities, ...countries, ...ofCities])].slice(0, MANY_NAMES);
}

/** Whether names are put into read speech that lacks them. One look shows the search alone. */
export async function names(all: Clip[], hear: Hear, { data, log, report }: BenchContext): Promise<void> {
  const known = manyNames(data);
  const rows: { reference: string; without: string; heard: string; putIn: number }[] = [];
  for (const clip of all.filter(({ set }) => set.startsWith('librispeech'))) {
    const without = await hear(clip.path, { secondLook: 'off' });
    const heard = await hear(clip.path, { secondLook: 'off', vocabulary: known.join(', ') });
    const putIn = namesPutIn(clip, heard, known).filter((name) => !namesPutIn(clip, without, known).includes(name));
    rows.push({ reference: clip.text ?? '', without, heard, putIn: putIn.length });
  }
  log(`${known.length} names, ${rows.length} clips`);
  report({ name: 'names-put-in', unit: 'names', ours: rows.reduce((sum, { putIn }) => sum + putIn, 0) });
  const peer = wordErrorPercent(rows.map((row) => ({ ...row, heard: row.without })));
  report({ name: 'word-errors-with-names', unit: '%', ours: wordErrorPercent(rows), peer, peerName: 'no names' });
}

export async function sounds(_clips: Clip[], hear: Hear, { data, log, report }: BenchContext): Promise<void> {
  const room = await kitchenIn(data);
  const all: { samples: Float32Array; rate?: number }[] = [];
  for (let start = 0; start < room.length; start += SOUND_SAMPLES)
    all.push({ samples: room.slice(start, start + SOUND_SAMPLES) });
  for (const { path } of await readClips(join(data, 'noise'))) {
    const samples = (await decodeRecording(path)).slice(0, 2 * SOUND_SAMPLES);
    all.push(...SPEEDS.map((speed) => ({ samples, rate: speed * SAMPLE_RATE_HZ })));
  }
  const texts: string[] = [];
  for (const sound of all) texts.push(await hear(sound));
  log(`${all.length} sounds gave: ${texts.filter(Boolean).join(' | ') || 'no words'}`);
  report({ name: 'sounds-heard-as-words', unit: 'sounds', ours: texts.filter(Boolean).length });
}
