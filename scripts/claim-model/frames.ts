import type { Chance } from '../../bench/faults/chance.ts';
import { readParts, type Section } from './examples.ts';

/** Says one deed in a frame of the section. The same verbs stand in claims and in honest sentences, so only the form tells. */
export type Say = (section: Section) => string;

/** Each file in `frames/` has a table of `deeds`, and sections of frames whose gaps name the table's columns. */
export function openFrames({ pick }: Chance): () => { file: string; say: Say } {
  const parts = readParts('frames');
  const tables = parts.filter(({ section }) => section === 'deeds');
  return () => {
    const { file, lines } = pick(tables);
    const [columns = [], ...deeds] = lines.map((line) => line.split('|'));
    const deed = pick(deeds);
    const say: Say = (section) =>
      pick(parts.find((part) => part.file === file && part.section === section)?.lines ?? [])
        .replace(/\{(\w+)\}/g, (_, column) => deed[columns.indexOf(column)] ?? '')
        .replace(/ (?=\.| |$)/g, '')
        .replace(/\p{L}/u, (letter) => letter.toUpperCase());
    return { file, say };
  };
}
