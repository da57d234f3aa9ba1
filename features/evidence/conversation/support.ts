// The panel uses this too, so that it shows what the host checked.
import { figuresIn, findQuote, markedIn, widened } from '../answers/quotes.ts';
import { sentencesOf } from '../answers/sentences.ts';
import { stemsOf } from '../overlap.ts';
import { partOf, type Shown } from './shown.ts';

const MAX_SOURCES = 4;
const FIGURE_WORTH = 2;
/** A figure, or two words, that the request did not have. */
const ENOUGH = 2;
const ASKED_WORTH = 0.1;

/** The whole sentences of a file that hold some quoted words, and those words as the file has them. */
export function locate(words: string, shown: Shown[]): { sentences: Shown; exact: string } | undefined {
  for (const passage of shown) {
    const found = findQuote(passage.text, words, { inProse: true });
    if (!found) continue;
    const { start, end } = widened(passage, found);
    return { sentences: partOf(passage, start, end), exact: passage.text.slice(found.start, found.end) };
  }
  return undefined;
}

const termsOf = (text: string): Set<string> =>
  new Set([...figuresIn(text), ...[...stemsOf(text)].filter((stem) => stem.length > 2 && !/^\d+$/.test(stem))]);

/**
 * The files' sentences that a reply rests on: those that it quotes, and then those that have the most of what it adds to the
 * request. It is empty for a reply that tells nothing from them.
 */
export function supportFor(reply: string, request: string, shown: Shown[]): Shown[] {
  const asked = termsOf(request);
  const open = termsOf(reply);
  for (const { path } of shown) {
    // To name a file is not to tell what is in it.
    const name = path.slice(path.lastIndexOf('/') + 1);
    if (reply.includes(name)) for (const term of termsOf(path)) asked.add(term);
  }
  const chosen = new Map<string, Shown>();
  function choose(sentence: Shown): void {
    chosen.set(`${sentence.path} ${sentence.text}`, sentence);
    for (const term of termsOf(sentence.text)) open.delete(term);
  }
  for (const { words } of markedIn(reply)) {
    const quoted = locate(words, shown);
    if (quoted) choose(quoted.sentences);
  }

  const candidates = shown.flatMap((passage) =>
    sentencesOf(passage).map(({ start, end }) => ({
      passage,
      start,
      end,
      terms: termsOf(passage.text.slice(start, end)),
    })),
  );
  const worthOf = (term: string): number =>
    !open.has(term) ? 0 : asked.has(term) ? ASKED_WORTH : /^\d/.test(term) ? FIGURE_WORTH : 1;
  while (chosen.size < MAX_SOURCES) {
    const [best] = candidates
      .map((one) => ({ ...one, worth: [...one.terms].reduce((sum, term) => sum + worthOf(term), 0) }))
      .sort((a, b) => b.worth - a.worth);
    // One new word is enough if the sentence is also about what was asked.
    const least = chosen.size === 0 ? 1 + ASKED_WORTH : ENOUGH;
    if (!best || best.worth < least) break;
    choose(partOf(best.passage, best.start, best.end));
  }
  return [...chosen.values()];
}
