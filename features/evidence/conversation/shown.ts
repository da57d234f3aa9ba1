// The panel uses this too, so it loads no schema.
import type { Receipt } from '#protocol/index';
import type { Passage } from '../protocol.ts';

export const TOOLS = { search: 'document_search', read: 'document_read', list: 'document_list' } as const;

/** Some of a file's text, as a model was shown it. `text` starts somewhere on `startLine`. */
export type Shown = Omit<Passage, 'digest'> & { sums?: Record<string, number> };

/** What the user should know of a call, whatever the model makes of it. */
export interface Caveat {
  text: string;
  /** It is said even beside an answer that the files bear out. */
  always: boolean;
  /** This call takes it back, as one does that reads a file to its end. */
  isMet?: boolean;
}

/** The `data` of a document tool. A model reads only `passages`, and `places` says where each is from. */
export interface ShownData {
  passages: { file: string; under?: string; text: string; sums?: Shown['sums'] }[];
  forClients: { places: Omit<Shown, 'text'>[]; caveats: Caveat[] };
}

type Call = Pick<Receipt, 'tool' | 'data'>;

export const isDocumentTool = ({ tool }: Call): boolean => Object.values<string>(TOOLS).includes(tool);

const dataIn = (calls: Call[]): ShownData[] =>
  calls.flatMap((call) => (isDocumentTool(call) && Object(call.data).forClients ? (call.data as ShownData) : []));

export const shownIn = (calls: Call[]): Shown[] =>
  dataIn(calls).flatMap(({ passages, forClients }) =>
    forClients.places.map((place, index) => ({ ...place, text: passages[index]?.text ?? '' })),
  );

export function caveatsIn(calls: Call[]): Caveat[] {
  const all = dataIn(calls).flatMap(({ forClients }) => forClients.caveats);
  return [...new Map(all.map((one) => [one.text, one])).values()].filter(({ isMet }) => !isMet);
}

/** The lines that a stretch of a passage's text is on. */
export function linesOf({ text, startLine }: Pick<Shown, 'text' | 'startLine'>, start: number, end: number) {
  const lineAt = (offset: number): number => startLine + text.slice(0, offset).split('\n').length - 1;
  return { startLine: lineAt(start), endLine: lineAt(end) };
}

export const partOf = (passage: Shown, start: number, end: number): Shown => ({
  ...passage,
  ...linesOf(passage, start, end),
  text: passage.text.slice(start, end),
  sums: undefined,
});
