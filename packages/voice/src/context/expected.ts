import type { Outline } from '#language/matcher/outline';

export interface Misheard {
  name: string;
  heardAs: string;
}

/** What is likely to be said. */
export interface Expected {
  names?: string[];
  /** How some of the names were misheard before the user corrected them. */
  misheard?: Misheard[];
  sentences?: SharedOutlines;
  /** The names, in an outline, of the answers to the question that was just asked. */
  answers?: string[];
  /** The languages that this home speaks. */
  languages?: string[];
}

/** Each language's outline as JSON in shared memory, so that a call to another thread does not copy it. */
export interface SharedOutlines {
  id: string;
  byLanguage: Record<string, Uint8Array>;
}

export function shareOutlines(outlines: Record<string, Outline>): SharedOutlines {
  const entries = Object.entries(outlines).map(([language, outline]) => {
    const json = Buffer.from(JSON.stringify(outline));
    const shared = new Uint8Array(new SharedArrayBuffer(json.length));
    shared.set(json);
    return [language, shared];
  });
  return { id: crypto.randomUUID(), byLanguage: Object.fromEntries(entries) };
}

const MAX_NAME_WORDS = 4;

/** The names in the `vocabulary` setting. Where nothing parts them, or an entry is long, each word is one too. */
export function namesIn(vocabulary = ''): string[] {
  const entries = vocabulary.split(/[,;\n、，]|\.\s/).map((entry) => entry.trim().replace(/\.$/, ''));
  const names = entries.flatMap((entry) => {
    const words = entry.split(/\s+/);
    return entries.length === 1 || words.length > MAX_NAME_WORDS ? [entry, ...words] : entry;
  });
  return names.filter(Boolean);
}
