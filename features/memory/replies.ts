import type { Fact } from './facts.ts';
import { capitalised, clause } from './second-person.ts';

type Told = Pick<Fact, 'text'>;

export const sayFact = ({ text }: Told): string => `${capitalised(clause(text))}.`;
export const sayOlder = ({ text }: Told): string => `Earlier you told me that ${clause(text)}.`;
export const sayPast = ({ text }: Told): string => `Before that changed, you had told me that ${clause(text)}.`;
export const askIfItHolds = ({ text }: Told): string => `Is it still true that ${clause(text)}?`;

export function saySaved({ fact, added, replaced }: { fact: Told; added: boolean; replaced: Told[] }): string {
  const instead = replaced[0] ? `, and no longer that ${clause(replaced[0].text)}` : '';
  return `${added || instead ? "I'll remember" : 'I already know'} that ${clause(fact.text)}${instead}.`;
}

export function sayReplaced(fact: Told, replaced: Told[]): string {
  const olds = replaced.map(({ text }) => `that ${clause(text)}`).join(', or ');
  return `I now go by this: ${clause(fact.text)}. I no longer take it ${olds}. Say "undo that" to keep both.`;
}
