import { usageError } from '#protocol/index';
import { isUnreadable } from '../documents/document.ts';
import type { Span } from '../documents/spans.ts';
import type { Found } from '../protocol.ts';
import { type CurrentFile, readParsed } from './library.ts';
import { marksIn } from './marks.ts';
import { withCompletions } from './prefixes.ts';
import { parseQuery } from './query.ts';
import { rankFiles } from './rank.ts';
import { passageOf } from './read.ts';
import type { RootIndex } from './root-index.ts';
import { choosePassages, judge } from './select.ts';

/** A file that is still changing after this many tries is left out. */
const MAX_TRIES = 3;

export interface SearchRequest {
  text: string;
  limit: number;
  perFile: number;
  vector?: Float32Array;
  nearest?: boolean;
}

/** Every passage is read from its file, and belongs to the version that was ranked. */
export async function search(indexes: RootIndex[], request: SearchRequest): Promise<Omit<Found, 'meaning'>> {
  if (!request.text.trim()) throw usageError('Give some words to search for.');
  let stale: string[] = [];
  for (let tries = 1; ; tries++) {
    const corpora = await Promise.all(indexes.map((index) => index.refresh(stale)));
    const asked = parseQuery(request.text, { inCode: corpora.some(({ project }) => project) });
    const query = withCompletions(asked, corpora);
    const { candidates, present } = rankFiles({ ...request, corpora, query });
    // Roots may overlap.
    const seen = new Set<string>();
    const distinct = candidates
      .slice(0, request.limit * (corpora.length + 1))
      .filter(({ corpus, file }) => seen.size < seen.add(`${corpus.root}/${file.path}`).size);
    const choices = choosePassages(distinct, query, request);
    const { found, missing } = judge(query, present, choices);

    const opened = new Map<object, CurrentFile | undefined>();
    const passages: Found['passages'] = [];
    stale = [];
    for (const { candidate, span, score, reasons } of found || request.nearest ? choices : []) {
      const { corpus, file } = candidate;
      const { reading } = indexes[corpora.indexOf(corpus)] as RootIndex;
      if (!opened.has(file)) opened.set(file, await readParsed(reading, file.path));
      const current = opened.get(file);
      if (current?.digest !== file.digest) stale.push(file.path);
      else {
        const passage = passageOf(current, file.spans[span] as Span);
        passages.push({ ...passage, score: Number(score.toFixed(4)), reasons, marks: marksIn(passage.text, query) });
      }
    }
    if (stale.length > 0 && tries < MAX_TRIES) continue;
    return {
      outcome: passages.length > 0 ? 'found' : 'not_found',
      passages,
      missing,
      files: corpora.reduce((sum, { files }) => sum + files.length, 0),
      unreadable: corpora.flatMap(({ skipped }) => skipped.filter(isUnreadable)),
    };
  }
}
