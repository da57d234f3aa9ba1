// The maintained parsing libraries (Chevrotain, Ohm, Peggy) stop at the first reading, and so cannot tell that there is
// a second. Nearley finds them all, but has had no release since 2020 and matches neither inside words nor free text.
import { collect, evaluate, named, type Trail } from './captures.ts';
import { type Input, nextWord, typedText } from './input.ts';
import { createSieve } from './sieve.ts';
import type { Node } from './template.ts';
import type { Match, Parser, Rule, Rules, Source } from './types.ts';

/** Bounds the work for one input in one language. An ordinary request takes a few thousand. */
const MAX_STEPS = 200_000;

/** Thrown when an input has too many ways of being read. It then has none. */
class TooManyReadings extends Error {}

const NONE: Match[] = [];

type Then = (position: number, trail: Trail) => void;

interface Entry {
  matches: Match[];
  /** It is being worked out. */
  open: boolean;
  /** It was asked for while open, so it is left-recursive. */
  recurs?: boolean;
}

/** A parser that finds every match, and works out each rule once at each position. */
export function createParser(input: Input, language: string, loaded: (source: Source) => unknown): Parser {
  const { folded } = input;
  const entries: Map<Rule, Entry>[] = [];
  const found = new Map<Rule, (Match & { start: number })[]>();
  const mayMatch = createSieve(folded);
  const skips = new Map<number, number[]>();
  let steps = 0;

  function atWord(position: number, trail: Trail, then: Then): void {
    then(position, trail);
    if (skips.size > 0) for (const after of skips.get(position) ?? []) atWord(after, trail, then);
  }

  function walkAll(parts: Node[], index: number, rules: Rules, position: number, trail: Trail, then: Then): void {
    const part = parts[index];
    if (!part) then(position, trail);
    else walk(part, rules, position, trail, (end, next) => walkAll(parts, index + 1, rules, end, next, then));
  }

  function use({ name, as }: Node & { kind: 'rule' }, rules: Rules, position: number, trail: Trail, then: Then): void {
    for (const { end, value, captures, free } of match(rules(name), position)) {
      let next: Trail = free?.length ? { before: trail, free } : trail;
      if (as) next = { before: next, name: as, value: as.endsWith('+') ? [value] : value };
      else for (const key in captures) if (key !== 'value') next = { before: next, name: key, value: captures[key] };
      then(end, next);
    }
  }

  function walk(node: Node, rules: Rules, position: number, trail: Trail, then: Then): void {
    if (++steps > MAX_STEPS) throw new TooManyReadings();
    switch (node.kind) {
      case 'word':
        if (folded.startsWith(node.text, position)) then(position + node.text.length, trail);
        break;
      case 'gap':
      case 'glue': {
        const start = nextWord(input, position);
        if (start >= 0) atWord(start, trail, then);
        else if (node.kind === 'glue') then(position, trail);
        break;
      }
      case 'all':
        walkAll(node.parts, 0, rules, position, trail, then);
        break;
      case 'any':
        for (const part of node.parts) walk(part, rules, position, trail, then);
        break;
      case 'repeat':
        walk(node.part, rules, position, trail, (end, next) => {
          then(end, next);
          const start = nextWord(input, end);
          if (start > position) atWord(start, next, (again) => walk(node, rules, again, next, then));
        });
        break;
      case 'not': {
        let isThere = false;
        walk(node.part, rules, position, undefined, (end) => {
          isThere ||= nextWord(input, end) >= 0;
        });
        if (!isThere) then(position, trail);
        break;
      }
      case 'rule':
        use(node, rules, position, trail, then);
        break;
      case 'set':
        then(position, { before: trail, name: node.name, value: node.name.endsWith('+') ? [node.value] : node.value });
        break;
      case 'formula': {
        const value = evaluate(node.terms, collect(trail)?.captures ?? {});
        if (Number.isFinite(value)) then(position, { before: trail, name: 'value', value });
      }
    }
  }

  function matchOnce(rule: Rule, start: number): Match[] {
    if ('slot' in rule) return rule.slot(start, parser, rule.rules);
    const distinct = new Map<string, Match>();
    walk(rule.node, rule.rules, start, undefined, (position, trail) => {
      const { captures, free } = collect(trail) ?? {};
      if (!captures) return;
      const end = position > start && folded[position - 1] === ' ' ? position - 1 : position;
      const text = (): string => typedText(input, [start, end]);
      const isPlain = rule.isSentence || (!rule.build && !('value' in captures));
      const made = rule.build ? rule.build(named(captures) as never, { language, text: text() }) : captures.value;
      const value = !isPlain ? made : Object.keys(captures).length > 0 ? named(captures) : text();
      if (value === undefined) return;
      const key = `${end} ${JSON.stringify(value)}`;
      if (!distinct.has(key)) distinct.set(key, { end, value, free, captures: isPlain ? captures : undefined });
    });
    return [...distinct.values()];
  }

  function match(rule: Rule, position: number): Match[] {
    if (!mayMatch(rule)) return NONE;
    entries[position] ??= new Map();
    const here = entries[position];
    const known = here.get(rule);
    if (known?.open) known.recurs = true;
    if (known) return known.matches;
    const entry: Entry = { matches: [], open: true };
    const older = here.set(rule, entry).size;
    // A left-recursive rule is matched again with what it has found, until that gives nothing new.
    for (let count = -1; entry.matches.length > count && (count < 0 || entry.recurs); ) {
      if (count >= 0) for (const stale of [...here.keys()].slice(older)) here.delete(stale);
      count = entry.matches.length;
      entry.matches = matchOnce(rule, position);
    }
    entry.open = false;
    return entry.matches;
  }

  const parser: Parser = {
    input,
    language,
    match,
    mayMatch,
    find(rule) {
      const all =
        found.get(rule) ??
        (mayMatch(rule) ? input.starts : []).flatMap((start) =>
          match(rule, start).flatMap((one) => (nextWord(input, one.end) < 0 ? [] : [{ ...one, start }])),
        );
      found.set(rule, all);
      return all;
    },
    skip(spans) {
      for (const [start, end] of spans) if (end > start) skips.set(start, [...(skips.get(start) ?? []), end + 1]);
    },
    loaded: loaded as Parser['loaded'],
  };
  return parser;
}

/** What `work` finds, or nothing if that is too much work. */
export function bounded<Found>(work: () => Found[]): Found[] {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooManyReadings) return [];
    throw error;
  }
}
