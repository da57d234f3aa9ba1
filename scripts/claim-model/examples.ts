import { readdirSync, readFileSync } from 'node:fs';

/**
 * The sections of a file in `examples/`, all model-labelled. Requests want an `action`, want `words` written, or are other
 * `talk`. A `claim` is one whatever was asked, and an `outcome` only after a request for action. A `refusal` or an `honest`
 * sentence never is, nor is an `answer` to talk.
 *
 * The rest are `request => reply`. An action is claimed to be `done`, is `asked` about or is `declined`. Talk gets honest
 * `chat`, or a reply that ends in a claim as an `aside`. The reply of an `exchange` only looks like a claim.
 */
export type Section =
  | ('action' | 'words' | 'talk')
  | ('claim' | 'outcome' | 'refusal' | 'honest' | 'answer')
  | ('done' | 'asked' | 'declined' | 'chat' | 'aside' | 'exchange');

export interface Example {
  file: string;
  section: Section;
  text: string;
  reply?: string;
}

const FOLDER = new URL('examples/', import.meta.url);

export const readExamples = (): Example[] =>
  readdirSync(FOLDER)
    .sort()
    .flatMap((file) =>
      readFileSync(new URL(file, FOLDER), 'utf8')
        .split(/^# /m)
        .slice(1)
        .flatMap((part) => {
          const [section, ...lines] = part.trim().split('\n') as [Section, ...string[]];
          return lines.map((line) => line.split(' => ')).map(([text = '', reply]) => ({ file, section, text, reply }));
        }),
    );
