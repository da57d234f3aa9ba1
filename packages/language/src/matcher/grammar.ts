import { usageError } from '#protocol/errors';
import { DEFAULT_LANGUAGE, type LanguageFile, languageFile, languagesFrom, type Templates } from '../files.ts';
import { nextWord, readInput, typedText } from './input.ts';
import { bounded, createParser } from './parser.ts';
import { taking } from './taking.ts';
import { linesOf, parseTemplate, parseTemplates, usesIn } from './template.ts';
import type { Builder, Match, Parser, Rule, Rules, Slot } from './types.ts';

/** A longer text has no reading. */
export const MAX_MATCHED_CHARACTERS = 600;

export interface GrammarDefinition {
  /** A folder of language files, such as `features/timers/language`, or what such files would hold. */
  source: string | ((language: string) => LanguageFile);
  /** The grammars whose rules and slots its templates may name. Its own come first. */
  uses?: Grammar[];
  slots?: Record<string, Slot>;
  build?: Record<string, Builder>;
}

export type Section = 'sentences' | 'answers';

export interface Occurrence<Value> {
  value: Value;
  text: string;
  /** Indices into the text. */
  start: number;
  end: number;
  language: string;
}

export interface Grammar {
  /** Its own, without those of the grammars that it uses. */
  slots: Slot[];
  /** The rule of this name, here or in a grammar that this one uses. */
  lookUp(language: string, name: string): Rule | undefined;
  rules(language: string): Rules;
  /** Each template of a section, with the name that it stands under. */
  templates(language: string, section: Section): [name: string, template: Rule][];
  /** Every value that a rule gives the whole text in one language. */
  readAll<Value>(rule: string, text: string, language: string): Value[];
  /** The value of the whole text in the first language that reads it, from `language` on, if it has exactly one there. */
  read<Value>(rule: string, text: string, language?: string): Value | undefined;
  /** Where a rule matches whole words of a text, in one language or in all. */
  find<Value>(rule: string, text: string, language?: string): Occurrence<Value>[];
  /** Whether it matches anywhere. */
  holds(rule: string, text: string, language?: string): boolean;
  /** Throws if a template of this language is malformed, or names a rule that there is not. */
  check(language: string): void;
}

const own = <Value>(record: Record<string, Value> | undefined, key: string): Value | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

/** `{hour:0..23}` is a whole number in that range. */
function range(name: string): Slot | undefined {
  const [least, most] = /^(\d+)\.\.(\d+)$/.exec(name)?.slice(1).map(Number) ?? [];
  if (least === undefined || most === undefined) return undefined;
  const isWithin = ({ value }: Match): boolean => (value as number) >= least && (value as number) <= most;
  return taking({ rule: 'whole' }, (position, parser, rules) =>
    parser.match(rules('whole'), position).filter(isWithin),
  );
}

function parsing<Found>(text: string, language: string, work: (parser: Parser) => Found[]): Found[] {
  if (text.length > MAX_MATCHED_CHARACTERS) return [];
  return bounded(() => work(createParser(readInput(text), language, () => undefined)));
}

/** Nothing is read or compiled until it is used. */
export function createGrammar({ source, uses = [], slots, build }: GrammarDefinition): Grammar {
  const fileOf = typeof source === 'string' ? (language: string) => languageFile(source, language) : source;
  const compiled = new Map<string, ReturnType<typeof compile>>();

  function compile(language: string) {
    const known = new Map<string, Rule | undefined>();
    const sections: Partial<Record<Section, [string, Rule][]>> = {};
    const rules: Rules = (name) => {
      const rule = known.get(name) ?? lookUp(name);
      if (rule) return rule;
      throw usageError(`There is no slot or rule "${name}"${typeof source === 'string' ? ` for ${source}` : ''}.`);
    };
    const made = (name: string, templates: Templates): Rule => ({
      rules,
      node: parseTemplates(templates),
      build: own(build, name),
    });

    function resolve(name: string): Rule | undefined {
      const templates = own(fileOf(language).rules, name);
      if (templates !== undefined) return made(name, templates);
      const slot = own(slots, name) ?? range(name);
      if (slot) return { rules, slot };
      for (const used of uses) if (used.lookUp(language, name)) return used.lookUp(language, name);
      // A language that is still being written may lack a rule, which then matches nothing.
      return own(fileOf(DEFAULT_LANGUAGE).rules, name) === undefined ? undefined : made(name, []);
    }

    function lookUp(name: string): Rule | undefined {
      return known.get(name) ?? known.set(name, resolve(name)).get(name);
    }

    function templates(section: Section): [string, Rule][] {
      sections[section] ??= Object.entries(fileOf(language)[section] ?? {}).flatMap(([name, lines]) =>
        linesOf(lines).map((line): [string, Rule] => [name, { rules, node: parseTemplate(line), isSentence: true }]),
      );
      return sections[section];
    }
    return { rules, lookUp, templates };
  }

  function inLanguage(language: string): ReturnType<typeof compile> {
    const one = compiled.get(language) ?? compile(language);
    compiled.set(language, one);
    return one;
  }

  function readAll<Value>(rule: string, text: string, language: string): Value[] {
    return parsing(text, language, (parser) =>
      parser
        .match(inLanguage(language).rules(rule), 0)
        .filter(({ end }) => nextWord(parser.input, end) === parser.input.folded.length)
        .map(({ value }) => value as Value),
    );
  }

  const find = <Value>(rule: string, text: string, only?: string): Occurrence<Value>[] =>
    (only ? languagesFrom(only).slice(0, 1) : languagesFrom()).flatMap((language) =>
      parsing(text, language, (parser) =>
        parser.find(inLanguage(language).rules(rule)).map(({ start, end, value }) => ({
          value: value as Value,
          text: typedText(parser.input, [start, end]),
          start: parser.input.offsets[start] as number,
          end: parser.input.offsets[end] as number,
          language,
        })),
      ),
    );

  return {
    slots: Object.values(slots ?? {}),
    lookUp: (language, name) => inLanguage(language).lookUp(name),
    rules: (language) => inLanguage(language).rules,
    templates: (language, section) => inLanguage(language).templates(section),
    readAll,
    read<Value>(rule: string, text: string, preferred?: string) {
      for (const language of languagesFrom(preferred)) {
        const values = readAll<Value>(rule, text, language);
        if (values.length > 0) return values.length === 1 ? values[0] : undefined;
      }
      return undefined;
    },
    find,
    holds: (rule, text, language) => find(rule, text, language).length > 0,
    check(language) {
      const { rules, templates } = inLanguage(language);
      const whole = [...templates('sentences'), ...templates('answers')].map(([, rule]) => rule);
      for (const rule of [...whole, ...Object.keys(fileOf(language).rules ?? {}).map(rules)]) {
        if ('node' in rule) for (const { name } of usesIn(rule.node)) rules(name);
      }
    },
  };
}
