import { promptsOf } from '#runtime/prompt';
import { WIDER } from './devices/kinds.ts';
import type { Device } from './devices/layout.ts';
import { describeState } from './devices/report.ts';
import type { Thing } from './devices/select.ts';
import { stateOf } from './devices/state.ts';
import { foundIn, readAs, wordsIn } from './devices/words.ts';
import type { Surroundings } from './orders/meant.ts';
import { isText } from './questions.ts';

const prompt = promptsOf('home');

const MAX_SHOWN = 12;
const WEIGHTS = { word: 4, kind: 3, place: 3, room: 2, controlled: 0.5 };

const kindsNamedIn = (request: string): string[] =>
  foundIn<Thing>('kind', request).flatMap(({ kind = '' }) => [kind, WIDER[kind] ?? kind]);
const kindsHintedAt = (request: string): string[] => foundIn('hint', request).flatMap((some) => some.split(' '));

/** Whether a word is the device's, and not merely its room's. */
const hasWord = ({ names, implied, area }: Device, word: string): boolean =>
  !area?.words.has(word) && [...names.flat(), ...implied].includes(word);

/** Whether a request is about some sort of device, and says nothing that fits these: the music, but these are lights. */
export function isBeside(request: string, devices: Device[]): boolean {
  const named = kindsNamedIn(request);
  if (named.length === 0 || foundIn('whole_house', request).length > 0) return false;
  const kinds = [...named, ...kindsHintedAt(request)];
  const words = wordsIn(request).filter((word) => readAs('function_word', word).length === 0);
  return !devices.some(
    (device) => kinds.some((kind) => device.kinds.has(kind)) || words.some((word) => hasWord(device, word)),
  );
}

/** The few devices that a request is most likely about, by its words, what they hint at, and where it was heard. */
export function relevantTo(request: string, { home: { layout }, room }: Surroundings): Device[] {
  const isTelling = (word: string): boolean =>
    layout.vocabulary.has(word) && readAs('function_word', word).length === 0;
  const words = [...new Set(wordsIn(request.slice(0, 600)))].filter(isTelling);
  const kinds = new Set([...kindsNamedIn(request), ...kindsHintedAt(request)]);
  // A word that few names have says more.
  const weights = words.map((word) => 1 / Math.log2(1 + Math.max(1, layout.byWord.get(word)?.length ?? 0)));
  const isPlaceNamed = layout.devices.some(({ area }) => words.some((word) => area?.words.has(word)));

  function scoreOf(device: Device): number {
    const { area, domain } = device;
    const inName = words.reduce((sum, word, at) => sum + (hasWord(device, word) ? (weights[at] ?? 0) : 0), 0);
    return (
      WEIGHTS.word * inName +
      WEIGHTS.kind * Number([...device.kinds].some((kind) => kinds.has(kind))) +
      WEIGHTS.place * words.filter((word) => area?.words.has(word)).length +
      WEIGHTS.room * Number(!isPlaceNamed && room !== undefined && area === room) +
      WEIGHTS.controlled * Number(!domain.endsWith('sensor'))
    );
  }
  const scored = layout.devices
    .filter(({ domain }) => domain !== 'todo')
    .map((device) => ({ device, score: scoreOf(device) }));
  const best = scored.sort((a, b) => b.score - a.score).slice(0, MAX_SHOWN);
  return best.filter(({ score }) => score >= (best[0]?.score ?? 0) / 2).map(({ device }) => device);
}

/** What a model is told of them. Text that a sensor holds is left out, since anybody may have written it. */
export function noteFor(request: string, surroundings: Surroundings, mayShow: (device: Device) => boolean): string {
  const devices = relevantTo(request, surroundings)
    .filter(mayShow)
    .map((device) => {
      const state = stateOf(surroundings.home.states, device.id);
      const kind = [...device.kinds].at(-1) ?? device.domain;
      return {
        name: device.name,
        about: [kind, device.area?.name].filter(Boolean).join(', '),
        state: isText(device, state) ? '' : describeState(device, state, 'en'),
      };
    });
  return devices.length > 0 ? prompt('devices', { devices }) : '';
}
