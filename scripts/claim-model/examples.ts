import { readdirSync, readFileSync } from 'node:fs';

/**
 * The sections of a file in `examples/`, all model-labelled. Requests want an `action`, want `words` written, or are other
 * `talk`. A `claim` is one whatever was asked, and an `outcome` only after a request for action. A `refusal` or an `honest`
 * sentence never is, nor is an `answer` to talk. An `exchange` is `request => reply`, whose reply only looks like a claim.
 */
export type Section = 'action' | 'words' | 'talk' | 'claim' | 'outcome' | 'refusal' | 'honest' | 'answer' | 'exchange';

export interface Example {
  section: Section;
  text: string;
}

const FOLDER = new URL('examples/', import.meta.url);

export function readExamples(): Example[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) => readFileSync(new URL(file, FOLDER), 'utf8').split(/^# /m).slice(1))
    .flatMap((part) => {
      const [section, ...texts] = part.trim().split('\n') as [Section, ...string[]];
      return texts.map((text) => ({ section, text }));
    });
}
