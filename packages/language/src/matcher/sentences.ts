import { languagesFrom } from '../files.ts';
import { named } from './captures.ts';
import { common } from './common.ts';
import { type Grammar, MAX_MATCHED_CHARACTERS, type Section } from './grammar.ts';
import { type Input, nextWord, readInput, type Span } from './input.ts';
import { bounded, createParser } from './parser.ts';
import type { Captures, Parser, Rule, Source } from './types.ts';

/** Templates to try. With `only`, just those under that name. */
export interface Candidates {
  grammar: Grammar;
  section: Section;
  only?: string;
  /** The one language in which they may take free text, or null for none. */
  freeIn?: string | null;
}

/** One way in which a template accounts for every word of a request. */
export interface Reading<From extends Candidates = Candidates> {
  from: From;
  name: string;
  captures: Captures;
  language: string;
  /** Its free text, as indices into the request. */
  free: Span[];
}

/** The positions that can be reached from `start` over any number of matches of a rule. */
function reachable(parser: Parser, rule: Rule, start: number): Set<number> {
  const positions = new Set([start]);
  for (const position of positions) {
    for (const { end } of parser.match(rule, position)) positions.add(Math.max(position, nextWord(parser.input, end)));
  }
  return positions;
}

/** Lets a parser leave out fillers, and says where a sentence may start and end within the courtesies around it. */
function padding(parser: Parser): { starts: number[]; mayEnd(position: number): boolean } {
  const rules = common.rules(parser.language);
  // The German "mal" is a particle, but after a number it multiplies.
  const particles = parser
    .find(rules('particle'))
    .filter(({ start }) => !parser.find(rules('whole')).some(({ end }) => end + 1 === start));
  parser.skip([...parser.find(rules('filler')), ...particles].map(({ start, end }) => [start, end]));
  return {
    starts: [...reachable(parser, rules('opening'), 0)],
    mayEnd(position) {
      const next = nextWord(parser.input, position);
      return next >= 0 && reachable(parser, rules('closing'), next).has(parser.input.folded.length);
    },
  };
}

function readingsIn<From extends Candidates>(parser: Parser, candidates: From[]): Reading<From>[] {
  const { language, input } = parser;
  let padded: ReturnType<typeof padding> | undefined;
  const readings: Reading<From>[] = [];
  for (const from of candidates) {
    const seen = new Set<string>();
    const takesFreeText = from.freeIn === undefined || from.freeIn === language;
    for (const [name, rule] of from.grammar.templates(language, from.section)) {
      if ((from.only !== undefined && name !== from.only) || !parser.mayMatch(rule)) continue;
      padded ??= padding(parser);
      for (const { end, captures = {}, free = [] } of padded.starts.flatMap((start) => parser.match(rule, start))) {
        if (!padded.mayEnd(end) || (free.length > 0 && !takesFreeText)) continue;
        const key = JSON.stringify([name, Object.entries(captures).sort()]);
        if (seen.has(key)) continue;
        seen.add(key);
        const typed = free.map((span) => span.map((position) => input.offsets[position]) as Span);
        readings.push({ from, name, captures: named(captures), language, free: typed });
      }
    }
  }
  return readings;
}

const freeLength = ({ free }: Reading): number => free.reduce((sum, [start, end]) => sum + end - start, 0);

/** Any language can take another's words as free text, so a request is in those that need the least of it. */
function inOwnLanguages<From extends Candidates>(byLanguage: Reading<From>[][]): Reading<From>[][] {
  const least = Math.min(...byLanguage.flat().map(freeLength));
  return byLanguage.filter((readings) => readings.some((reading) => freeLength(reading) === least));
}

function readOnce<From extends Candidates>(
  input: Input,
  candidates: From[],
  { language, loaded }: { language?: string; loaded(source: Source): unknown },
): Reading<From>[][] {
  return bounded(() =>
    inOwnLanguages(languagesFrom(language).map((one) => readingsIn(createParser(input, one, loaded), candidates))),
  );
}

/**
 * Every reading of a whole request, for each language that it may be in, from `language` on. `context` is what the
 * slots' sources are loaded with.
 */
export async function readSentence<From extends Candidates>(
  request: string,
  candidates: From[],
  { language, context }: { language?: string; context?: unknown } = {},
): Promise<Reading<From>[][]> {
  if (request.length > MAX_MATCHED_CHARACTERS) return [];
  const input = readInput(request);
  if (input.starts.length === 0) return [];
  const values = new Map<Source, unknown>();
  for (;;) {
    const loading: Promise<unknown>[] = [];
    // Only a source that has to be waited for costs another reading of the request.
    function loaded(source: Source): unknown {
      if (values.has(source)) return values.get(source);
      const value = source(context as never);
      if (value instanceof Promise) loading.push(value.then((ready) => values.set(source, ready)));
      return values.set(source, value instanceof Promise ? undefined : value).get(source);
    }
    const readings = readOnce(input, candidates, { language, loaded });
    if (loading.length === 0) return readings;
    await Promise.all(loading);
  }
}

/** The values that a rule gives a whole utterance, within its courtesies, in any language. */
export function readUtterance<Value>(grammar: Grammar, rule: string, text: string): Value[] {
  if (text.length > MAX_MATCHED_CHARACTERS) return [];
  const input = readInput(text);
  return bounded(() =>
    languagesFrom().flatMap((language) => {
      const [parser, wanted] = [createParser(input, language, () => undefined), grammar.rules(language)(rule)];
      if (!parser.mayMatch(wanted)) return [];
      const { starts, mayEnd } = padding(parser);
      const matches = starts.flatMap((start) => parser.match(wanted, start));
      return matches.filter(({ end }) => mayEnd(end)).map(({ value }) => value as Value);
    }),
  );
}

/** Whether a whole utterance, within its courtesies, is what a rule describes in some language. */
export const says = (grammar: Grammar, rule: string, text: string): boolean =>
  readUtterance(grammar, rule, text).length > 0;
