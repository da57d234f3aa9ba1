// Apart from the schemas, so that the panel can use these without loading zod.
import type { Place, Searched } from './protocol.ts';

/** `lease.pdf, page 3`, or `src/retry.ts:10-14`. */
export function placeOf(place: Place): string {
  const { path, anchor, startLine, endLine } = place;
  return anchor ? `${path}, ${anchor}` : `${path}:${startLine}${endLine > startLine ? `-${endLine}` : ''}`;
}

/** What a reader should know about a search beside its passages. */
export function searchNotes({ missing, meaning, unreadable }: Omit<Searched, 'outcome'>): string[] {
  const named = unreadable.slice(0, 3).map(({ path, cause }) => `${path} (${cause})`);
  const more = unreadable.length > named.length ? ` and ${unreadable.length - named.length} more` : '';
  return [
    missing.length > 0 && `No file mentions "${missing.slice(0, 5).join('" or "')}".`,
    named.length > 0 && `I could not read ${named.join(', ')}${more}.`,
    meaning === 'pending' && 'The search went by words alone, since the index of meanings is still being made.',
  ].filter((note) => note !== false);
}
