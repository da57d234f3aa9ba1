import { Fragment, type ReactNode } from 'react';
import type { Found } from '../protocol.ts';

type Marked = Pick<Found['passages'][number], 'text' | 'marks'>;

const SHOWN_CHARACTERS = 420;
/** Of the text before the first mark that is shown. */
const LEAD_CHARACTERS = 100;

/** The stretch with the most different words of the query, from the start of a line or a word to the end of one. */
function stretchOf({ text, marks }: Marked): { from: number; to: number } {
  if (text.length <= SHOWN_CHARACTERS) return { from: 0, to: text.length };
  const variety = (at: number): number => {
    const near = marks.filter(({ start, end }) => start >= at && end <= at + SHOWN_CHARACTERS - LEAD_CHARACTERS);
    return new Set(near.map(({ start, end }) => text.slice(start, end).toLowerCase())).size;
  };
  const at =
    marks.map(({ start }) => ({ start, worth: variety(start) })).sort((a, b) => b.worth - a.worth)[0]?.start ?? 0;
  const lead = text.slice(Math.max(0, at - LEAD_CHARACTERS), at);
  const from = at <= LEAD_CHARACTERS ? 0 : at - lead.length + 1 + lead.search(lead.includes('\n') ? /\n/ : /\s/);
  const end = from + SHOWN_CHARACTERS;
  return { from, to: Math.min(text.length, end + text.slice(end, end + 40).search(/\s|$/)) };
}

/** The part of a passage that matched, with the matching words marked. */
export function Excerpt({ text, marks }: Marked): ReactNode {
  const { from, to } = stretchOf({ text, marks });
  const shown = marks.filter(({ start, end }) => start >= from && end <= to);
  return (
    <pre dir="auto">
      {from > 0 && '… '}
      {shown.map(({ start, end }, index) => (
        <Fragment key={start}>
          {text.slice(shown[index - 1]?.end ?? from, start)}
          <mark>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(shown.at(-1)?.end ?? from, to)}
      {to < text.length && ' …'}
    </pre>
  );
}
