import { DEFAULT_LANGUAGE, languageFile } from '#language/files';
import { formatList } from '#language/formats';
import { repliesIn } from '#language/replies';
import { oneLine } from '#language/sentence';
import { nameInWords, normalisedWords } from '#language/words';
import { actionOf } from '../gate/owned-tools.ts';
import type { Tool } from '../tools/tool.ts';
import { FOLDER, mentions, say } from './wording.ts';

const SHOWN_CHARACTERS = 4000;
/** Arguments that name a device, then those that name where it is, and those that name what any other action is for. */
const DEVICE_FIELDS = ['name', 'device', 'entity', 'entity id', 'target'];
const PLACE_FIELDS = ['room', 'area'];
const SUBJECT_FIELDS = ['name', 'title', 'text', 'query', 'item'];
const PLAIN_NAME = /^\p{L}{1,24}(?: [\p{L}\d]{1,24}){0,3}$/u;

type Field = [name: string, value: unknown];

/** Text that is not Sayso's, within a question. It cannot close its quotation marks, and nothing in it is invisible. */
export function quoted(value: string, language: string): string {
  const text = oneLine(value)
    .replace(/["“”„«»]/g, "'")
    .replace(/[\p{Cc}\p{Cf}]/gu, (hidden) => `U+${hidden.codePointAt(0)?.toString(16).toUpperCase()}`);
  const start = say(language, 'quoted', { text: text.slice(0, SHOWN_CHARACTERS).toWellFormed() });
  const count = text.length - SHOWN_CHARACTERS;
  return count > 0 ? say(language, 'cut_short', { text: start, count }) : start;
}

const fieldsOf = (input: unknown): Field[] =>
  Object.entries(Object(input)).flatMap(([name, value]): Field[] =>
    value === undefined || value === null ? [] : [[nameInWords(name), value]],
  );

function inWords(value: unknown, language: string): string {
  if (typeof value === 'string') return quoted(value, language);
  if (typeof value === 'boolean') return say(language, 'flag', { value: String(value) });
  if (typeof value === 'number') return String(value);
  const parts = Array.isArray(value) ? value.map((one) => inWords(one, language)) : details(fieldsOf(value), language);
  if (parts.length === 0) return say(language, 'nothing');
  return Array.isArray(value) ? formatList(language, parts) : `(${formatList(language, parts)})`;
}

const details = (fields: Field[], language: string): string[] =>
  fields.map(([name, value]) => `${name} ${inWords(value, language)}`);

const textField = (fields: Field[], names: string[]): Field | undefined =>
  names.flatMap((wanted) => fields.filter(([name, value]) => name === wanted && typeof value === 'string'))[0];

/** "Turn off the kitchen light", for an action that the catalog has a sentence for, such as `do_turn_off`. */
function switching(action: string, fields: Field[], language: string): { what: string; told: Field } | undefined {
  const words = action.split(' ');
  const forms = [
    { verb: words, kind: '' },
    { verb: words.slice(0, -1), kind: words.at(-1) ?? '' },
    { verb: words.slice(1), kind: words[0] ?? '' },
  ].map(({ verb, kind }) => ({ key: `do_${verb.join('_')}`, kind }));
  const form = forms.find(({ key }) => languageFile(FOLDER, DEFAULT_LANGUAGE).replies?.[key]);
  if (!form) return undefined;
  const { key, kind } = form;
  const told = textField(fields, kind ? [kind, ...DEVICE_FIELDS, ...PLACE_FIELDS] : DEVICE_FIELDS);
  if (!told) return undefined;

  const name = String(told[1]);
  const lacksKind = kind && !normalisedWords(name).includes(kind);
  const isPlain = PLAIN_NAME.test(name) && !mentions('function_word', name, DEFAULT_LANGUAGE);
  if (!isPlain && lacksKind) return undefined;
  const thing = isPlain ? say(language, lacksKind ? 'thing_of_kind' : 'thing', { name, kind }) : quoted(name, language);
  return { what: say(language, key, { thing }), told };
}

function acting(action: string, fields: Field[], language: string): { what: string; told?: Field } {
  const told = textField(fields, SUBJECT_FIELDS);
  return {
    what: say(language, told ? 'action_on' : 'action', { action, subject: told && inWords(told[1], language) }),
    told,
  };
}

/** What a call would do, as a bare infinitive. It is made from all the real arguments, never from a model's words. */
export function describeCall(tool: Tool, input: unknown, language: string): string {
  if (tool.describe) return tool.describe(input, language);
  const [action, fields] = [actionOf(tool), fieldsOf(input)];
  const { what, told } = switching(action, fields, language) ?? acting(action, fields, language);
  const rest = fields.filter((field) => field !== told);
  return rest.length > 0
    ? say(language, 'with', { what, details: formatList(language, details(rest, language)) })
    : what;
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
