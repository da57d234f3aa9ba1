import { z } from 'zod';
import { ask, type Sentences } from '#agent/index';
import { readSentence } from '#language/matcher/index';
import { refuse } from '#protocol/index';
import { callOf, describeExact, type Exact, isOpening } from './calls.ts';
import { nameAll } from './devices/report.ts';
import type { Selection, Thing } from './devices/select.ts';
import { foundIn, readAs } from './devices/words.ts';
import { meantBy, type Surroundings } from './orders/meant.ts';
import { ACTIONS, type Order } from './orders/order.ts';
import { ASKED, askedAbout, type Question } from './questions.ts';
import { isBeside, relevantTo } from './relevant.ts';
import { say } from './replies.ts';
import { questionBefore } from './sentences/which.ts';

// A model's arguments are read by the rules that read requests.

const device = z.string().max(200).describe('Its name, or words such as "the kitchen lights"');

export const orderInWords = z.object({
  action: z.enum(ACTIONS),
  device,
  value: z
    .union([z.string().max(300), z.number()])
    .nullish()
    .describe('A level, a colour, a mode, or what to play'),
  when: z.string().max(100).nullish().describe('Only if it is for later'),
});
export const questionInWords = z.object({
  device,
  is: z.enum(ASKED).nullish().describe('The state that is asked about'),
});

export interface Reader extends Surroundings {
  grammar: Sentences['grammar'];
  request: string;
  language: string;
}

async function thingsIn(words: string, { grammar, home, language, request }: Reader): Promise<Thing[]> {
  const byId = home.layout.byId.get(words);
  // A model may copy what stands beside a name: "Lamp (light, Study)".
  const texts = [byId?.name ?? words.replace(/\((?:[^(),]*, )?([^(),]*)\)$/, 'in $1'), words.replace(/\(.*/, '')];
  const candidates = [{ grammar, section: 'answers' as const, only: 'home_which' }];
  const readings = (await Promise.all(texts.map((text) => readSentence(text, candidates, { language })))).find(
    (some) => some.length > 0,
  );
  // Only the user can make a request one for the whole house.
  const maySayAll = foundIn('whole_house', request).length > 0;
  return (readings ?? []).flat().map(({ captures }) => ({
    ...(captures.thing as Thing),
    except: captures.except as Thing | undefined,
    ...(!maySayAll && { all: undefined }),
  }));
}

const best = <Found extends Selection>(all: (Found | undefined)[]): Found | undefined =>
  all
    .filter((one) => one !== undefined)
    .sort((a, b) => b.fit - a.fit || Number(b.isAmbiguous) - Number(a.isAmbiguous))[0];

function unknown(words: string, reader: Reader): never {
  const near = relevantTo(words, reader).slice(0, 3);
  const key = near.length > 0 ? 'no_such_but' : 'no_such';
  refuse(say(reader.language, key, { words, names: nameAll(near, reader.language) }));
}

function orderOf({ action, value: given }: z.infer<typeof orderInWords>, { grammar, language }: Reader): Order {
  const value = String(given ?? '').trim();
  if (action === 'play') return value ? { action, query: value } : { action: 'resume' };
  if (action === 'arm') return { action, mode: readAs('arm_mode', value)[0] };
  const takesValue = ['set', 'on', 'open', 'up', 'down'].includes(action);
  const setting = takesValue ? grammar.read<Partial<Order>>('setting', value, language) : undefined;
  if (!setting) return action === 'set' ? refuse(say(language, 'what_value')) : { action };
  const { amount, of, color, mode } = setting;
  return { action: 'set', amount, of, color, mode, ...((action === 'up' || action === 'down') && { action }) };
}

/** It refuses if the words fit no device, and asks if they fit several. */
export async function exactOrder(given: z.infer<typeof orderInWords>, reader: Reader): Promise<Exact> {
  const order = orderOf(given, reader);
  const things = await thingsIn(given.device, reader);
  const meant = best(things.map((thing) => meantBy(order, thing, reader)));
  if (!meant) {
    const other = best(things.map((thing) => askedAbout({}, thing, reader)))?.devices;
    if (!other) unknown(given.device, reader);
    refuse(say(reader.language, 'cannot', { names: nameAll(other, reader.language), count: other.length }));
  }
  const timed = {
    ...meant.order,
    when: given.when && readAs('at_once', given.when).length === 0 ? given.when : undefined,
  };
  const question = questionBefore(timed, meant, reader);
  if (question) ask(...question);
  const exact = { ...timed, entities: meant.devices.map(({ id }) => id) };
  // A small model sometimes takes the room's light for its speaker. What opens is asked about anyway.
  if (isOpening(exact, reader.home) || !isBeside(reader.request, meant.devices)) return exact;
  const [made, what] = [callOf(exact, reader.home), describeExact(exact, reader.home, reader.language)];
  return ask(say(reader.language, 'shall_i', { what }), { ...made, options: [{ label: what, calls: [made] }] });
}

export async function exactQuestion(
  given: z.infer<typeof questionInWords>,
  reader: Reader,
): Promise<Question & { entities: string[] }> {
  const things = await thingsIn(given.device, reader);
  for (const is of new Set([given.is ?? undefined, undefined])) {
    const isSurvey = is && things.some(({ plural, all }) => plural || all);
    const asked: Question = { is, form: isSurvey ? 'count' : undefined };
    const found = best(things.map((thing) => askedAbout(asked, thing, reader)));
    if (found) return { ...asked, entities: found.devices.map(({ id }) => id) };
  }
  unknown(given.device, reader);
}
