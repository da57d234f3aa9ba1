import { posix } from 'node:path';
import { formatList } from '#language/formats';
import { fenced, oneLine } from '#language/sentence';
import type { Receipt } from '#protocol/index';
import { findQuote, markedIn } from '../answers/quotes.ts';
import { say } from '../say.ts';
import { caveatsIn, isDocumentTool, type Shown, shownIn } from './shown.ts';
import { denies } from './subject.ts';
import { locate, supportFor } from './support.ts';

/** A longer quotation is set apart in a block, which is shown and not spoken. */
const SPOKEN_WORDS = 30;
/** Fewer words than this are a name or a term, which cannot be taken out of context. */
const PHRASE_WORDS = 3;
const NAMED_SOURCES = 3;

interface Reviewing {
  request: string;
  language: string;
  receipts: Pick<Receipt, 'tool' | 'arguments' | 'say' | 'data'>[];
  /** The text ends the reply, so it gets its source and caveats. */
  isLast: boolean;
  hasChanged(shown: Shown): Promise<boolean>;
}

const countWords = (text: string): number => text.split(/\s+/).length;
const startOf = (text: string): string =>
  oneLine(text)
    .replace(/^((?:\S+ ){6}).+/, '$1…')
    .replace(/[.,;:!?]+$/, '');
const sourceOf = ({ path, anchor }: Shown): string => posix.basename(path) + (anchor ? ` (${anchor})` : '');

/** A model copies the line of sources from earlier replies, and names files in it that it did not use. */
function withoutSourceLine(text: string, language: string): string {
  const labelOf = (line: string): string | undefined => /^(\p{L}+) ?:/u.exec(line.trim())?.[1];
  const labels = [1, 2].map((count) => labelOf(say(language, 'sources', { count, sources: '' })));
  const lines = text.trimEnd().split('\n');
  return lines.length > 1 && labels.includes(labelOf(lines.at(-1) ?? '')) ? lines.slice(0, -1).join('\n') : text;
}

/**
 * A model's words about the files, with each quotation checked against them. Words that are in no file lose their quotation
 * marks, and the reply says so. It ends with its source, and with what could not be read.
 */
export async function reviewed(written: string, reviewing: Reviewing): Promise<string> {
  const { request, language, receipts, isLast, hasChanged } = reviewing;
  const all = shownIn(receipts);
  const answer = withoutSourceLine(written, language);
  const used = supportFor(answer, request, all);
  const text = used.length > 0 ? answer : written;
  const quotations = markedIn(text);
  const quoted = quotations.flatMap(({ words }) => locate(words, all)?.sentences ?? []);
  const changed = new Set<string>();
  for (const one of [...used, ...quoted]) if (await hasChanged(one)) changed.add(one.fileDigest);
  const shown = all.filter(({ fileDigest }) => !changed.has(fileDigest));

  // Marks also go around what the user said, a file's name, or what another tool did.
  const others = receipts.flatMap((one) => (isDocumentTool(one) ? [] : [one.say, JSON.stringify(one.data)]));
  const known = [request, ...all.flatMap(({ path, title }) => [path, title]), ...others].join('\n');
  const sought = receipts.map((one) => JSON.stringify(one.arguments)).join('\n');

  const after: string[] = [];
  const unquoted: string[] = [];
  function saying(sentences: Shown): string {
    const source = sourceOf(sentences);
    return countWords(sentences.text) > SPOKEN_WORDS
      ? `${say(language, 'on_screen', { source })}\n\n${fenced(sentences.text, 'quote')}`
      : say(language, 'file_says', { source, quote: oneLine(sentences.text) });
  }
  function checked(marked: string, words: string): string {
    const { sentences, exact } = locate(words, shown) ?? {};
    const isTerm = countWords(words) < PHRASE_WORDS;
    if (findQuote(isTerm ? `${known}\n${sought}` : sentences ? '' : known, words, { inProse: true })) return marked;
    if (!sentences || !exact) {
      if (!locate(words, all)) unquoted.push(words);
      return words;
    }
    if (countWords(exact) > SPOKEN_WORDS) return `\n\n${saying(sentences)}\n\n`;
    const isWhole = !/[\p{L}\p{N}]/u.test(sentences.text.replace(exact, ''));
    if (!isWhole && !isTerm) after.push(saying(sentences));
    return marked;
  }

  let [reply, from] = ['', 0];
  for (const { start, end, words } of quotations) {
    reply += text.slice(from, start) + checked(text.slice(start, end), words);
    from = end;
  }
  reply = (reply + text.slice(from)).replace(/ *\n{2,} */g, (gap) => (from > 0 ? '\n\n' : gap)).trim();

  const notes = [
    unquoted.length > 0 &&
      say(language, 'own_words', { count: unquoted.length, words: unquoted.map(startOf).join('; ') }),
    ...all.filter(({ fileDigest }) => changed.has(fileDigest)).map(({ path }) => say(language, 'changed', { path })),
  ];
  if (isLast) {
    const told = [reply, ...after].join('\n');
    const sources = [...new Set(used.map(sourceOf))];
    const unnamed = used.some(({ path }) => told.includes(posix.basename(path))) ? [] : sources.slice(0, NAMED_SOURCES);
    if (unnamed.length > 0)
      notes.unshift(say(language, 'sources', { count: unnamed.length, sources: formatList(language, unnamed) }));
    const asserts = all.length > 0 && others.length === 0 && !denies(reply) && !reply.endsWith('?');
    if (asserts && used.length === 0 && !notes.some(Boolean)) notes.push(say(language, 'unsupported'));
    const caveats = caveatsIn(receipts).filter(({ always }) => always || used.length === 0);
    notes.push(...caveats.map(({ text }) => !told.includes(text) && text));
  }
  return [reply, ...new Set(after), [...new Set(notes)].filter(Boolean).join(' ')].filter(Boolean).join('\n\n');
}
