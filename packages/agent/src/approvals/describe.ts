import { sayIso } from '#language/dates/say-iso';
import { DEFAULT_LANGUAGE } from '#language/files';
import { formatList } from '#language/formats';
import { repliesIn } from '#language/replies';
import { nameInWords, normalisedWords } from '#language/words';
import { actionOf } from '../gate/owned-tools.ts';
import type { Tool } from '../tools/tool.ts';
import { details, type Field, fieldsOf, inWords, measured, quoted } from './values.ts';
import { isKnown, mentions, say, sayIfKnown } from './wording.ts';

/** Arguments that name a device, then those that name where it is, and those that name what any other action is for. */
const ENTITY_FIELDS = ['device', 'device id', 'entity', 'entity id'];
const DEVICE_FIELDS = ['name', ...ENTITY_FIELDS, 'target'];
const PLACE_FIELDS = ['room', 'area'];
const SUBJECT_FIELDS = ['name', 'title', 'summary', 'text', 'query', 'item', ...ENTITY_FIELDS];
const PLAIN_NAME = /^\p{L}{1,24}(?: [\p{L}\d]{1,24}){0,3}$/u;
const ENTITY = /^([a-z_]+)\.([a-z\d_]+)$/;
const SNAKE_CASE = /^[a-z]+(?:_[a-z\d]+)+$/;

const isPlain = (name: string): boolean => PLAIN_NAME.test(name) && !mentions('function_word', name, DEFAULT_LANGUAGE);

/** "Front door" for `lock.front_door`, and "kitchen light" for `light.kitchen`. A file's name or an address stays as it is. */
function withoutIdentifier([name, value]: Field, action: string): Field {
  if (Array.isArray(value)) return [name, value.map((one) => withoutIdentifier([name, one], action)[1])];
  if (typeof value !== 'string') return [name, value];
  const [, kind, own] = (ENTITY_FIELDS.includes(name) && ENTITY.exec(value)) || [];
  if (!kind || !own) return [name, SNAKE_CASE.test(value) ? nameInWords(value) : value];
  const isSaid = ` ${action} ${nameInWords(own)} `.includes(` ${nameInWords(kind)} `);
  return [name, nameInWords(isSaid ? own : `${own} ${kind}`)];
}

const textField = (fields: Field[], names: string[]): Field | undefined =>
  names.flatMap((wanted) => fields.filter(([name, value]) => name === wanted && typeof value === 'string'))[0];

/** A sentence that still takes the words for where and when, and the arguments that it has told. */
interface Wording {
  what(circumstances: string[]): string;
  told: (Field | undefined)[];
}

const spaced = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' ');

/** "Turn off the kitchen light", for an action that the catalog has a sentence for, such as `do_turn_off`. */
function switching(action: string, fields: Field[], language: string): Wording | undefined {
  const words = action.split(' ');
  const form = [
    { verb: words, kind: '' },
    { verb: words.slice(0, -1), kind: words.at(-1) ?? '' },
    { verb: words.slice(1), kind: words[0] ?? '' },
  ]
    .map(({ verb, kind }) => ({ key: `do_${verb.join('_')}`, kind }))
    .find(({ key }) => isKnown(key));
  if (!form) return undefined;
  const { key, kind } = form;
  const told = textField(fields, kind ? [kind, ...DEVICE_FIELDS, ...PLACE_FIELDS] : DEVICE_FIELDS);
  if (!told) return undefined;

  const name = String(told[1]);
  const lacksKind = kind && !normalisedWords(name).includes(kind) && !key.endsWith(kind);
  if (!isPlain(name) && lacksKind) return undefined;
  const thing = isPlain(name)
    ? say(language, lacksKind ? 'thing_of_kind' : 'thing', { name, kind })
    : quoted(name, language);
  return { what: (more) => say(language, key, { thing: spaced(thing, ...more) }), told: [told] };
}

/** "Set the temperature to 22 degrees" or "create the event …", if the catalog has the verb and the noun. */
function making(action: string, fields: Field[], language: string): Wording | undefined {
  const [verb, ...rest] = action.split(' ');
  const noun = sayIfKnown(language, `the ${rest.join(' ')}`);
  if (!noun || !isKnown(`verb_${verb}`)) return undefined;
  const subject = textField(fields, SUBJECT_FIELDS);
  const isValue = (field: Field): boolean =>
    [rest.join(' '), 'value', 'level'].includes(field[0]) || measured(field, language) !== undefined;
  const [amount, other] = verb === 'set' ? fields.filter(isValue) : [];
  if (verb === 'set' && (!amount || other)) return undefined;
  const named = subject && inWords(subject[1], language);
  const value = amount && (measured(amount, language) ?? inWords(amount[1], language));
  const thing = spaced(noun, named && amount ? say(language, 'of', { named }) : named);
  return {
    what: (more) => say(language, `verb_${verb}`, { thing: spaced(thing, ...more), value }),
    told: [subject, amount],
  };
}

function acting(action: string, fields: Field[], language: string): Wording {
  const told = textField(fields, SUBJECT_FIELDS);
  const subject = told && inWords(told[1], language);
  const key = told ? 'action_on' : 'action';
  return { what: (more) => say(language, key, { action, subject, more: ['', ...more].join(' ') }), told: [told] };
}

/** "In the living room" or "starting Tuesday …", for an argument that says where, when or to whom. */
function circumstance([name, value]: Field, language: string): string | undefined {
  if (typeof value !== 'string') return undefined;
  if (PLACE_FIELDS.includes(name)) {
    const place = isPlain(value) ? say(language, 'thing', { name: value }) : quoted(value, language);
    return say(language, 'in_place', { place });
  }
  const time = sayIso(value, language);
  if (time) return sayIfKnown(language, `time ${name.replace(/ (?:date )?(?:time|date|at)$/, '')}`, { time });
  return name === 'to' ? say(language, 'to_whom', { whom: quoted(value, language) }) : undefined;
}

/** What a call would do, as a bare infinitive. It is made from all the real arguments, never from a model's words. */
export function describeCall(tool: Tool, input: unknown, language: string): string {
  if (tool.describe) return tool.describe(input, language);
  const action = actionOf(tool);
  const fields = fieldsOf(input).map((field) => withoutIdentifier(field, action));
  const { what, told } =
    switching(action, fields, language) ?? making(action, fields, language) ?? acting(action, fields, language);
  const untold = fields.filter((field) => !told.includes(field));
  const said = what(untold.flatMap((field) => circumstance(field, language) ?? []));
  const rest = details(
    untold.filter((field) => !circumstance(field, language)),
    language,
  );
  return rest.length > 0 ? say(language, 'with', { what: said, details: formatList(language, rest) }) : said;
}

/** A tool's `describe`, from a reply in a folder of language files. It is given each argument in words, or `none`. */
export function describedAs(folder: string, key: string): (input: unknown, language: string) => string {
  const sayOwn = repliesIn(folder);
  return (input, language) => {
    const get = (given: Record<string, unknown>, name: string): string =>
      String(given[name] ?? '') === '' ? 'none' : inWords(given[name], language);
    return sayOwn(language, key, new Proxy(Object(input), { has: () => true, get }));
  };
}
