import { type Expected, type Misheard, namesIn } from './expected.ts';
import { indexNames, type NamePart } from './names.ts';
import { type Beginning, createRecogniser } from './sentences.ts';
import { soundAlikes } from './sound-alike.ts';

/** What is expected, in the form in which a search uses it. */
export interface Context {
  names: NamePart;
  soundsLike: ReturnType<typeof soundAlikes>;
  /** For a language that has sentences. */
  sentencesIn(language: string): { request: Beginning; answer?: Beginning } | undefined;
  /** What is added to a language's log-probability. */
  leaning(language: string): number;
}

/**
 * Whisper takes a short or accented phrase for Latin or Portuguese by a small margin, while a phrase that really is in
 * another language wins by a larger one.
 */
const LEANING = { spoken: 3, understood: 1.5 };

const index = (key: string, names: string[], misheard: Misheard[] = []) => ({
  key,
  names: indexNames(names),
  soundsLike: soundAlikes(names, misheard),
});

/** Makes contexts, and keeps the work done for the last one's names and sentences. */
export function createContexts(): (expected?: Expected, vocabulary?: string) => Context {
  let indexed = index('', []);
  let compiled = { id: '', recognisers: new Map<string, ReturnType<typeof createRecogniser>>() };
  return ({ names = [], misheard = [], sentences, answers, languages = [] } = {}, vocabulary = '') => {
    const key = [vocabulary, ...names, ...misheard.map(({ heardAs }) => heardAs)].join('\n');
    if (key !== indexed.key) indexed = index(key, [...new Set([...namesIn(vocabulary), ...names])], misheard);
    if (sentences && sentences.id !== compiled.id) compiled = { id: sentences.id, recognisers: new Map() };
    const { recognisers } = compiled;
    const spoken = languages.length > 0 ? languages : ['en'];
    return {
      names: indexed.names,
      soundsLike: indexed.soundsLike,
      sentencesIn(language) {
        const json = sentences?.byLanguage[language];
        if (!json) return undefined;
        const begin = recognisers.get(language) ?? createRecogniser(JSON.parse(Buffer.from(json).toString()));
        recognisers.set(language, begin);
        return { request: begin(), answer: answers?.length ? begin(answers) : undefined };
      },
      leaning: (language) =>
        spoken.includes(language) ? LEANING.spoken : sentences?.byLanguage[language] ? LEANING.understood : 0,
    };
  };
}
