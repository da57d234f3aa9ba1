import { alphanumericRuns } from '#language/words';
import type { StoreSummary } from '../protocol.ts';

export type Titled = Pick<StoreSummary, 'name' | 'title'>;

const FILLER = new Set(['the', 'my', 'panel', 'app', 'application', 'store', 'tracker']);

/** "My habit tracker" and "habits" are the same. */
const keyOf = (words: string): string =>
  alphanumericRuns(words)
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/s$/, ''))
    .join(' ');

/** The one Store that these words name, by its name or its title. */
export function storeNamed<Store extends Titled>(stores: Store[], words: string): Store | undefined {
  const key = keyOf(words);
  const alike = stores.filter(({ name, title }) => key !== '' && (keyOf(name) === key || keyOf(title) === key));
  return stores.find(({ name }) => name === words) ?? (alike.length === 1 ? alike[0] : undefined);
}

/** The ways in which a request may name a Store. */
export const spellingsOf = ({ name, title }: Titled): string[] =>
  [...new Set([name, title].flatMap((words) => [words, keyOf(words), keyOf(words) && `${keyOf(words)}s`]))].filter(
    Boolean,
  );

/** The Stores whose panel can be opened. */
export const withPanels = (stores: StoreSummary[]): StoreSummary[] =>
  stores.filter(({ state, hasPanel }) => state === 'live' && hasPanel);
