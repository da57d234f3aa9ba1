import type { Input, Span } from './input.ts';
import type { Node } from './template.ts';

/** The values that a template captured, by name. */
export type Captures = Record<string, unknown>;

/** One way in which a rule matches from a position. */
export interface Match {
  end: number;
  value: unknown;
  captures?: Captures;
  /** The parts that were taken as free text, and not as words of the language. */
  free?: Span[];
}

/** Makes a rule's value, which must be JSON, from its captures. Undefined rejects the match. */
export type Builder = (captures: never, found: { language: string; text: string }) => unknown;

/** A rule that is code. It gives every match from a position. `rules` are those of the grammar that has it. */
export type Slot = ((position: number, parser: Parser, rules: Rules) => Match[]) & { takes?: Takes };

/** Roughly what a slot matches, for hearing. One that does not say is taken to match any words. */
export type Takes = 'digits' | 'no-words' | { rule: string } | { names: Source<readonly KnownName[]> };

/** A name, which is its own value, or a name with the value that it stands for. */
export type KnownName = string | { name: string; value: unknown };

/** A sentence has only captures, and no value, so it may capture one called `value`. */
export type Rule = { rules: Rules } & ({ slot: Slot } | { node: Node; build?: Builder; isSentence?: true });

/** Finds a rule of one grammar, in one language. It throws if there is none. */
export type Rules = (name: string) => Rule;

/** Something that a slot needs from outside, such as the names in a table. */
export type Source<Value = unknown> = (context: never) => Value | Promise<Value>;

/** Matches one input in one language, and remembers what it has found. */
export interface Parser {
  input: Input;
  language: string;
  match(rule: Rule, position: number): Match[];
  /** Where the rule matches whole words, anywhere in the input. */
  find(rule: Rule): (Match & { start: number })[];
  /** False if the input lacks words that the rule cannot do without. It is far quicker than matching. */
  mayMatch(rule: Rule): boolean;
  /** Lets the words of these spans be left out, between any two words of a template. */
  skip(spans: Span[]): void;
  /** Undefined until the source is loaded, after which the input is matched again. */
  loaded<Value>(source: Source<Value>): Value | undefined;
}
