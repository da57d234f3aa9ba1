import { parseDocument } from 'yaml';
import { isObject, type JsonObject, parseJson } from '../json-text.ts';

export interface WrittenCall {
  name: string;
  /** Text where the arguments could not be read. */
  input: JsonObject | string;
  /** The values stood between tags, so only the tool's schema says which of them are not text. */
  untyped?: boolean;
}

/** The calls at the start of a text, and how many characters they take. */
export interface Reading {
  calls: WrittenCall[];
  length: number;
}

const NAME_KEYS = ['name', 'tool', 'tool_name', 'function', 'action'];
const INPUT_KEYS = ['arguments', 'parameters', 'args', 'params', 'input', 'tool_input', 'action_input'];
const CALL_KEYS = [...NAME_KEYS, ...INPUT_KEYS, 'id', 'type', 'index'];

/** Walks a text outside its quoted strings, giving each character's position and the depth of brackets after it. */
function* outsideStrings(text: string): Generator<[at: number, depth: number]> {
  let depth = 0;
  let quote = '';
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (quote) {
      if (character === '\\') at++;
      else if (character === quote) quote = '';
    } else if (character === '"' || character === "'") quote = character;
    else {
      if ('{[('.includes(character)) depth++;
      else if ('}])'.includes(character)) depth--;
      yield [at, depth];
    }
  }
}

/** The text up to the bracket that closes the one that it starts with. */
export function bracketed(text: string): string | undefined {
  for (const [at, depth] of outsideStrings(text)) if (depth === 0) return text.slice(0, at + 1);
  return undefined;
}

/** JSON, or what models write for it: single quotes, bare keys and trailing commas, all of which YAML reads. */
export function readValue(text: string): unknown {
  const json = parseJson(text);
  if (json !== undefined) return json;
  const document = parseDocument(text);
  try {
    return document.errors.length > 0 ? undefined : document.toJS();
  } catch {
    return undefined;
  }
}

/** The calls that a value describes, if it is nothing but calls. */
export function callsIn(value: unknown): WrittenCall[] | undefined {
  if (Array.isArray(value)) {
    const each = value.map(callsIn);
    return value.length > 0 && each.every((calls) => calls !== undefined) ? each.flat() : undefined;
  }
  if (!isObject(value)) return undefined;
  const inner = value.tool_calls ?? value.tool_call ?? value.function_call ?? value.function;
  if (typeof inner === 'object') return callsIn(inner);
  const name = NAME_KEYS.map((key) => value[key]).find((given) => typeof given === 'string');
  if (!name || !Object.keys(value).every((key) => CALL_KEYS.includes(key))) return undefined;
  const given = INPUT_KEYS.map((key) => value[key]).find((input) => input != null) ?? {};
  const input = typeof given === 'string' ? parseJson(given || '{}') : given;
  return [{ name, input: isObject(input) ? input : JSON.stringify(given) }];
}

/** The arguments between the brackets of `name(a=1, b="two")` or `name({"a": 1})`. */
function keywordArguments(text: string): WrittenCall['input'] {
  const commas = [...outsideStrings(text)].flatMap(([at, depth]) => (depth === 0 && text[at] === ',' ? at : []));
  const pieces = [-1, ...commas].map((comma, n) => text.slice(comma + 1, commas[n]).trim()).filter(Boolean);
  const input: JsonObject = {};
  for (const piece of pieces) {
    const [, key, written = piece] = /^(\w+)\s*[=:]\s*(.+)$/s.exec(piece) ?? [];
    if (written === 'None') continue;
    const value = readValue(written);
    if (key && value !== undefined) input[key] = value;
    else if (isObject(value) && written.startsWith('{')) Object.assign(input, value);
    else return text;
  }
  return input;
}

/** A tool's name and then its arguments, with whatever tokens a chat template puts between them. */
const NAMED =
  /^(?:call:|functions\.|function<｜tool▁sep｜>)?([\w.-]+)(?::\d+)?(?:\(|(?:\s|\[CALL_ID\]\w+|\[ARGS\]|<[|｜][^<>]*>|`{3}|json\b)*\{)/;

function readNamed(text: string): Reading | undefined {
  const [head, name] = NAMED.exec(text) ?? [];
  if (!head || !name) return undefined;
  const start = head.length - 1;
  const written = bracketed(text.slice(start));
  if (!written) return { calls: [{ name, input: text.slice(start) }], length: text.length };
  const input = keywordArguments(written.startsWith('(') ? written.slice(1, -1) : written);
  return { calls: [{ name, input }], length: start + written.length };
}

const TAGGED = /^(?:<(?:function|invoke)(?:=|\s+name=)"?([\w.-]+)"?>?|([\w.-]+)(?=\s*<(?:arg_key>|\/tool_call>)))/;
const TAGGED_END = /<\/(?:function|invoke|tool_call)>|$/;
const TAGGED_VALUE =
  /<(?:parameter(?:=|\s+name=)"?([\w.-]+)"?>|arg_key>([\w.-]+)<\/arg_key>\s*<arg_value>)\n?(.*?)\n?<\/(?:parameter|arg_value)>/gs;

/** `<function=name>`, followed by JSON or by a tag for each argument. */
function readTagged(text: string): Reading | undefined {
  const [head, inTag, bare] = TAGGED.exec(text) ?? [];
  const name = inTag ?? bare;
  if (!head || !name) return undefined;
  const rest = text.slice(head.length).trimStart();
  const start = text.length - rest.length;
  if (rest.startsWith('{')) {
    const written = bracketed(rest) ?? rest;
    return { calls: [{ name, input: keywordArguments(written) }], length: start + written.length };
  }
  const body = rest.slice(0, rest.search(TAGGED_END));
  const values = [...body.matchAll(TAGGED_VALUE)].map(([, key, otherKey, value]) => [key ?? otherKey, value]);
  const input = body.replace(TAGGED_VALUE, '').trim() ? body : Object.fromEntries(values);
  return { calls: [{ name, input, untyped: true }], length: start + body.length };
}

const NAME_IN_JSON = /["']name["']\s*:\s*["']([\w.-]+)["']/;

/** JSON that stands where a call belongs. If it describes none, the reading has no call, or one with unreadable arguments. */
function readJson(text: string): Reading | undefined {
  if (!/^(\[\s*)?\{/.test(text)) return undefined;
  const written = bracketed(text) ?? text.slice(0, text.search(TAGGED_END));
  const name = NAME_IN_JSON.exec(written)?.[1];
  return { calls: callsIn(readValue(written)) ?? (name ? [{ name, input: written }] : []), length: written.length };
}

/** Reads the call that a text starts with, in any of the forms that open models are trained on. */
export function readPayload(text: string): Reading | undefined {
  return readJson(text) ?? readTagged(text) ?? readNamed(text);
}
