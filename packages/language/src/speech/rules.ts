/** What stands around a match. `before` reaches back into the clause that was said last. */
export interface Around {
  before: string;
  after: string;
}

/** What to say for a pattern's groups, or for all of it if it has none. With undefined, the text stays. */
export type Rule = [RegExp, (this: Around, ...groups: string[]) => string | undefined];

const CONTEXT_CHARS = 60;
/** Stands in for a cue that a language does not have. */
export const NEVER = '(?!)';
export const START = String.raw`(?<![\p{L}\p{N}])`;
export const END = String.raw`(?![\p{L}\p{N}])`;

export const pattern = (source: TemplateStringsArray, ...parts: (string | undefined)[]): RegExp =>
  RegExp(String.raw(source, ...parts.map((part) => part ?? NEVER)), 'gu');

/** Any key of the table, the longest first. */
export const anyOf = (table: object): string =>
  Object.keys(table)
    .sort((a, b) => b.length - a.length)
    .map((key) => key.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    .join('|') || NEVER;

/** Finds a cue that at most `words` words follow, none of them a number, in the same sentence. */
export const endsWithCue = (cue: string | undefined, words: number): RegExp =>
  RegExp(String.raw`${START}(?:${cue ?? NEVER})\.?(?:[^\p{L}\p{N}.!?]+\p{L}+){0,${words}}[^\p{L}\p{N}.!?]*$`, 'iu');

export const filled = (template = '', values: Record<string, string>): string =>
  template.replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? '');

export const monthName = (language: string, month: number): string =>
  new Date(2000, month - 1).toLocaleString(language, { month: 'long' });

/** In order: each rule sees only what those before it left. */
export function applyRules(rules: Rule[], text: string, earlier: string): string {
  return rules.reduce(
    (result, [rule, say]) =>
      result.replace(rule, (all: string, ...rest: unknown[]) => {
        const at = rest.at(-2) as number;
        const before = `${earlier} ${result.slice(Math.max(0, at - CONTEXT_CHARS), at)}`.slice(-CONTEXT_CHARS);
        const after = result.slice(at + all.length, at + all.length + CONTEXT_CHARS);
        return say.apply({ before, after }, rest.length > 2 ? (rest.slice(0, -2) as string[]) : [all]) ?? all;
      }),
    text,
  );
}
