import { usageError } from '#protocol/errors';
import type { Templates } from '../files.ts';
import { fold } from './input.ts';

export type Node =
  | { kind: 'word'; text: string }
  /** A `gap` is the boundary between two words. At `glue` there may be one or not. */
  | { kind: 'gap' | 'glue' }
  | { kind: 'all'; parts: Node[] }
  | { kind: 'any'; parts: Node[]; isOptional?: true }
  | { kind: 'repeat' | 'not'; part: Node }
  /** Without `as`, what the rule captures belongs to the template that uses it. */
  | { kind: 'rule'; name: string; as?: string }
  | { kind: 'set'; name: string; value: unknown }
  | { kind: 'formula'; terms: string[][] };

const MAX_DEPTH = 20;
const GAP: Node = { kind: 'gap' };
const GLUE: Node = { kind: 'glue' };
const NOTHING: Node = { kind: 'all', parts: [] };
const PIECE = /\\.|\{[^{}]*\}|<[^<>]*>|!\(|(?<=[)\]>}])\.\.\.|[\p{L}\p{M}]+|\d+(?:[.,:]\d+)*|\s+|./gu;
const CAPTURE = /^\{\s*(?:(\w+\+?)\s*:\s*)?(\w+|\d+\.\.\d+)\s*\}$/;
const CONSTANT = /^\{\s*(\w+\+?)\s*=(.*)\}$/;
const CLOSERS: Record<string, string> = { '(': ')', '!(': ')', '[': ']' };

const sequence = (parts: Node[]): Node => (parts.length === 1 ? (parts[0] as Node) : { kind: 'all', parts });
const choice = (parts: Node[]): Node => (parts.length === 1 ? (parts[0] as Node) : { kind: 'any', parts });

const constant = (text: string): unknown => (/^(?:true|false|-?\d+(?:\.\d+)?)$/.test(text) ? JSON.parse(text) : text);

/** What follows `=>`: a constant, or a sum of products such as `$a * 100 + $b`. */
function result(text: string): Node {
  if (!text.includes('$')) return { kind: 'set', name: 'value', value: constant(text) };
  const terms = text.replaceAll(' ', '').split('+');
  return { kind: 'formula', terms: terms.map((term) => term.split(/\*|(?=\/)/)) };
}

/** The nodes for a piece that is neither a bracket nor a slot. */
function literal(piece: string, previous = '', next = ''): Node[] {
  if (/^[\p{L}\d]/u.test(piece)) {
    const word: Node = { kind: 'word', text: /^[a-z]+$/.test(piece) ? piece : fold(piece) };
    // The input has a boundary wherever digits meet letters.
    return /^[\p{L}\d]/u.test(previous) ? [GAP, word] : [word];
  }
  if (/^\\[.,:]$/.test(piece) || (/^[.,:]$/.test(piece) && /[}>]$/.test(previous) && /^[{<]/.test(next))) {
    return [{ kind: 'word', text: piece.slice(-1) }];
  }
  if (piece === '~' || piece === '-') return [GLUE];
  if (piece === "'" || piece === '’') return [/^\p{L}/u.test(next) ? GLUE : GAP];
  const symbol = piece === '\\-' ? '-' : fold(piece.replace(/^\\/, ''));
  return symbol ? [GAP, { kind: 'word', text: symbol }, GAP] : [GAP];
}

/** Reads one template. A fault is a `usage` error that quotes it. */
export function parseTemplate(template: string): Node {
  const [body = '', value] = template.split(' => ');
  const pieces = body.trim().match(PIECE) ?? [];
  let index = 0;

  function fail(problem: string): never {
    throw usageError(`The sentence "${template}" ${problem}.`);
  }

  function slot(piece: string): Node {
    const [, as, name] = CAPTURE.exec(piece) ?? /^<()(\w+|\d+\.\.\d+)>$/.exec(piece) ?? [];
    if (name) return { kind: 'rule', name, as: as === '' ? undefined : (as ?? name) };
    const [, key, text = ''] = CONSTANT.exec(piece) ?? [];
    return key ? { kind: 'set', name: key, value: constant(text.trim()) } : fail(`has ${piece}, which is no slot`);
  }

  function group(opener: string, depth: number): Node {
    if (depth > MAX_DEPTH) fail(`has brackets over ${MAX_DEPTH} deep`);
    const inner = alternatives(depth + 1);
    if (pieces[index++] !== CLOSERS[opener]) fail(`does not close a ${opener}`);
    if (opener === '!(') return { kind: 'not', part: inner };
    return opener === '[' ? { kind: 'any', parts: [repeated(inner), NOTHING], isOptional: true } : repeated(inner);
  }

  function repeated(part: Node): Node {
    if (pieces[index] !== '...') return part;
    index++;
    return { kind: 'repeat', part };
  }

  function alternatives(depth: number): Node {
    const options: Node[][] = [[]];
    while (index < pieces.length && pieces[index] !== ')' && pieces[index] !== ']') {
      const piece = pieces[index++] as string;
      const parts = options.at(-1) as Node[];
      if (piece === '|') options.push([]);
      else if (Object.hasOwn(CLOSERS, piece)) parts.push(group(piece, depth));
      else if (/^[{}<>]/.test(piece)) parts.push(repeated(slot(piece)));
      else parts.push(...literal(piece, pieces[index - 2], pieces[index]));
    }
    return choice(options.map((parts) => sequence(parts.filter((part, at) => part !== GAP || parts[at - 1] !== GAP))));
  }

  const node = alternatives(0);
  if (index < pieces.length) fail(`has a ${pieces[index]} that closes nothing`);
  return value === undefined ? node : sequence([node, result(value.trim())]);
}

/** The lines that are neither empty nor comments. */
export const linesOf = (templates: Templates): string[] =>
  [templates]
    .flat()
    .flatMap((text) => text.split('\n'))
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('# '));

export const parseTemplates = (templates: Templates): Node => choice(linesOf(templates).map(parseTemplate));

/** The uses of rules in a template. */
export function usesIn(node: Node): Extract<Node, { kind: 'rule' }>[] {
  if (node.kind === 'rule') return [node];
  return 'parts' in node ? node.parts.flatMap(usesIn) : 'part' in node ? usesIn(node.part) : [];
}

/** Whether every match of a template holds a word that the template itself spells out. */
export function needsWord(node: Node): boolean {
  if (node.kind === 'all') return node.parts.some(needsWord);
  if (node.kind === 'any') return node.parts.every(needsWord);
  return node.kind === 'repeat' ? needsWord(node.part) : node.kind === 'word';
}
