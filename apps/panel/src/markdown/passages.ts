import type { ShownTurn } from '#ui/index.ts';
import { splitAtHeard } from './split-at-heard.ts';

/** A part of a reply. Sayso's own sentences are `literal`, because they repeat the user's words and are no Markdown. */
export interface Passage {
  text: string;
  literal: boolean;
}

const BREAK = '\n\n';
/** A sentence without any of this looks the same either way, so a model may build it into its Markdown. */
const MARKUP = /[*_~`\\[<&|#\n]|^\s*(?:[-+>]|\d+[.)])/;

const isInCode = (before: string): boolean => (before.match(/^ *(?:```|~~~)/gm) ?? []).length % 2 === 1;

/** The paragraphs that hold a sentence, as ranges. */
function paragraphsWith(reply: string, sentence: string): [start: number, end: number][] {
  const ranges: [number, number][] = [];
  for (let at = reply.indexOf(sentence); at >= 0; at = reply.indexOf(sentence, at + sentence.length)) {
    const [start, end] = [reply.lastIndexOf(BREAK, at), reply.indexOf(BREAK, at + sentence.length)];
    if (!isInCode(reply.slice(0, at))) ranges.push([Math.max(0, start), end < 0 ? reply.length : end]);
  }
  return ranges;
}

/** A reply is all Sayso's own if no model was called. Otherwise the paragraphs that hold a receipt's sentence are. */
export function passagesOf(turn: Pick<ShownTurn, 'reply' | 'receipts' | 'modelCalls'>): Passage[] {
  const { reply, receipts, modelCalls } = turn;
  if (modelCalls === 0) return [{ text: reply, literal: true }];
  const sentences = receipts.map(({ say }) => say.trim()).filter((say) => MARKUP.test(say));
  const ranges = sentences.flatMap((sentence) => paragraphsWith(reply, sentence)).sort(([a], [b]) => a - b);
  const passages: Passage[] = [];
  let from = 0;
  function take(to: number, literal: boolean): void {
    if (to > from) passages.push({ text: reply.slice(from, to), literal });
    from = Math.max(from, to);
  }
  for (const [start, end] of ranges) {
    take(start, false);
    take(end, true);
  }
  take(reply.length, false);
  return passages;
}

/** The passages of an interrupted reply, as what was heard and what was not. */
export function cutAtHeard(passages: Passage[], heard: number): [heard: Passage[], unheard: Passage[]] {
  const halves: [Passage[], Passage[]] = [[], []];
  let start = 0;
  for (const { text, literal } of passages) {
    const at = Math.max(0, heard - start);
    const parts = literal ? [text.slice(0, at), text.slice(at)] : splitAtHeard(text, at);
    for (const [index, part] of parts.entries()) if (part.trim()) halves[index]?.push({ text: part, literal });
    start += text.length;
  }
  return halves;
}

/** A passage for a screen reader, which would name each of Markdown's marks. */
export const withoutMarks = ({ text, literal }: Passage): string =>
  literal ? text : text.replace(/(?<!\d)\*|\*(?!\d)|[`|]|^#+|-{3,}/gm, '');
