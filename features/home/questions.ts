import { z } from 'zod';
import type { ToolOutput } from '#agent/index';
import { oneLine } from '#language/sentence';
import type { Device } from './devices/layout.ts';
import { holds, isNumeric, report, wordFor } from './devices/report.ts';
import { type Selection, select, type Thing } from './devices/select.ts';
import { type State, stateOf } from './devices/state.ts';
import type { Home } from './link/link.ts';
import { quantityOf } from './orders/levels.ts';
import { circumstancesOf, type Surroundings } from './orders/meant.ts';
import { QUANTITIES } from './orders/order.ts';
import { say } from './replies.ts';

export const MAX_ASKED_DEVICES = 5000;

const MAX_PLACED = 6;

export const ASKED = [
  ...['on', 'off', 'open', 'closed', 'locked', 'unlocked', 'low', 'running', 'playing', 'paused', 'docked'],
  ...['armed', 'disarmed', 'detected', 'home', 'heat', 'cool', 'muted', 'unavailable'],
] as const;

export const questionSchema = z.object({
  /** The state that is asked about. Without it, the devices are only described. */
  is: z.enum(ASKED).optional(),
  /** Whether `any` or `every` one is so, `which` are, or their `count`. Without it, all are described. The others ask `where` they are, and which reads `most` or `least`. */
  form: z.enum(['any', 'every', 'which', 'count', 'where', 'most', 'least']).optional(),
  of: z.enum(QUANTITIES).optional(),
  /** What a reading is compared with. */
  above: z.number().optional(),
  below: z.number().optional(),
});
export type Question = z.infer<typeof questionSchema>;

const isUnknown = ({ state }: State): boolean => state === 'unavailable' || state === 'unknown';
const STATELESS = ['scene', 'script', 'button', 'input_button', 'todo'];
/** What "is anything on" is about. */
const SWITCHED = ['light', 'switch', 'fan', 'media_player', 'climate', 'humidifier', 'vacuum'];

/** The devices that a question is about. */
export function askedAbout({ is, form, of }: Question, said: Thing, surroundings: Surroundings): Selection | undefined {
  const { states } = surroundings.home;
  const isUnnamed = !said.named && !said.words && !said.kind && !said.it;
  // "Which lights are on" is about the whole house, unless it says "here".
  const thing = { ...said, all: said.all || (form !== undefined && !said.here && !said.it) };
  const answers = (device: Device): boolean => !is || holds(is, device, stateOf(states, device.id)) !== undefined;
  const accepts = (device: Device): boolean =>
    !STATELESS.includes(device.domain) &&
    (!of || quantityOf(device.domain) === of) &&
    (!isUnnamed || !['on', 'off', 'running'].includes(is ?? '') || SWITCHED.includes(device.domain)) &&
    (!isUnnamed || is !== 'playing' || device.domain === 'media_player') &&
    (!isUnnamed ||
      is !== 'open' ||
      device.kinds.has('door') ||
      device.kinds.has('window') ||
      device.kinds.has('gate')) &&
    (answers(device) || (!isUnnamed && isUnknown(stateOf(states, device.id))));
  const isLocking = is === 'locked' || is === 'unlocked';
  const prefers = isLocking ? [] : [({ domain }: Device) => domain !== 'lock' || !is];
  const selection = select(thing, { ...circumstancesOf(surroundings), accepts, prefers, isQuestion: true });
  if (!selection) {
    const mayBeRoom = of && said.words && !said.kind && !said.named && !said.isRoom;
    if (mayBeRoom) return askedAbout({ is, form, of }, { ...said, isRoom: true }, surroundings);
    // A washer's own word for its state is the answer, whatever was asked.
    return is && said.named ? askedAbout({}, said, surroundings) : undefined;
  }
  // A lock, a battery and a garage door often have a second entity of the same name, which says less.
  const isLesser = ({ domain }: Device): boolean => domain === 'binary_sensor' || domain === 'light';
  const telling = new Set(selection.devices.flatMap((device) => (isLesser(device) ? [] : device.name)));
  return {
    ...selection,
    devices: selection.devices.filter((device) => !isLesser(device) || !telling.has(device.name)),
  };
}

/** A sensor can hold any text, such as the subject of a mail. */
export const isText = (device: Device, state: State): boolean =>
  !isNumeric(state) && !/^[a-z_]{1,24}$/.test(wordFor(device, state));

function nowPlaying(devices: Device[], { states }: Home, language: string): string[] {
  const [only, another] = devices.map(({ id }) => stateOf(states, id)).filter(({ state }) => state === 'playing');
  const { media_title: title, media_artist: artist } = (!another && only?.attributes) || {};
  const clipped = (text: unknown): string => oneLine(String(text)).slice(0, 200);
  return title
    ? [say(language, 'now_playing', { title: clipped(title), artist: artist ? clipped(artist) : 'none' })]
    : [];
}

export function answer(
  devices: Device[],
  { is, form, above, below }: Question,
  home: Home,
  language: string,
): ToolOutput {
  const now = (id: string): State => stateOf(home.states, id);
  const verdicts = devices.map((device) => is && holds(is, device, now(device.id)));
  const those = (verdict?: boolean): Device[] => devices.filter((_, at) => verdicts[at] === verdict);
  const [so, not, unknown] = [those(true), those(false), those(undefined)];
  const tell = (some: Device[]): string => report(some, now, language);
  const sentence = (key: string, values?: Record<string, number | string>): string => say(language, key, values);
  const state = is ? sentence('state', { word: is, raw: is }) : '';
  const titles = !is || is === 'playing' ? nowPlaying(devices, home, language) : [];

  function sentences(): string[] {
    const readings = devices.map(({ id }) => now(id));
    if ((above ?? below) !== undefined && readings.every(isNumeric)) {
      const fits = readings.map(
        ({ state }) => Number(state) > (above ?? -Infinity) && Number(state) < (below ?? Infinity),
      );
      return [new Set(fits).size > 1 ? '' : sentence(fits[0] ? 'yes' : 'no'), tell(devices)];
    }
    if (form === 'where')
      return devices
        .slice(0, MAX_PLACED)
        .map(({ name, area }) => sentence(area ? 'is_in' : 'is_nowhere', { name, area: area?.name ?? '' }));
    if (form === 'most' || form === 'least') {
      const numbered = devices.filter(({ id }) => isNumeric(now(id)));
      const readingOf = ({ id }: Device): number => Number(now(id).state);
      const utmost = Math[form === 'most' ? 'max' : 'min'](...numbered.map(readingOf));
      const isComparable = new Set(numbered.map(({ id }) => now(id).attributes.unit_of_measurement)).size === 1;
      return [tell(isComparable ? numbered.filter((device) => readingOf(device) === utmost) : devices)];
    }
    if (!is && form === 'any') return [sentence('yes'), tell(devices)];
    if (!is && !form && titles.length > 0 && devices.every(({ domain }) => domain === 'media_player'))
      return [tell(devices.filter(({ id }) => now(id).state === 'playing'))];
    if (!is) return [form === 'count' ? sentence('there_are', { count: devices.length }) : '', tell(devices)];
    if (so.length + not.length === 0) return [tell(unknown)];
    const none = not.length > 1 && unknown.length === 0 ? sentence('none_is', { state }) : tell(not);
    const found = so.length > 0 ? tell(so) : none;
    if (form === 'count')
      return [
        sentence('count_is', { count: so.length, total: so.length + not.length, state }),
        tell(so),
        tell(unknown),
      ];
    if (form === 'which') return [found, tell(unknown)];
    if (so.length === 0) return [unknown.length > 0 && form !== 'every' ? '' : sentence('no'), none, tell(unknown)];
    if (form === 'any' || not.length + unknown.length === 0) return [sentence('yes'), found, tell(unknown)];
    return form === 'every' && not.length > 0 ? [sentence('no'), tell(not), tell(unknown)] : [tell(devices)];
  }

  const outside = titles.length > 0 || devices.some((device) => isText(device, now(device.id)));
  return { say: [...sentences(), ...titles].filter(Boolean).join(' '), outside };
}
