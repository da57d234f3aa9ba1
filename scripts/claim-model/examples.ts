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

/** The lines under each heading of the files in a folder beside this file. */
export function readParts(name: string): { file: string; section: string; lines: string[] }[] {
  const folder = new URL(`${name}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .flatMap((file) =>
      readFileSync(new URL(file, folder), 'utf8')
        .split(/^# /m)
        .slice(1)
        .map((part) => part.trim().split('\n'))
        .map(([section = '', ...lines]) => ({ file, section, lines })),
    );
}

export const readExamples = (): Example[] =>
  readParts('examples').flatMap(({ file, section, lines }) =>
    lines
      .map((line) => line.split(' => '))
      .map(([text = '', reply]) => ({ file, section: section as Section, text, reply })),
  );
