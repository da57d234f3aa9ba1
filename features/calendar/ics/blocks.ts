import ICAL from 'ical.js';
import { tryOr } from '#protocol/index';

// A file is held as its own lines, so a write keeps all that it does not touch, and a bad line spoils only itself.

const MAX_DEPTH = 8;

/** A component, such as a VEVENT. Its lines are unfolded. */
export interface Block {
  name: string;
  lines: string[];
  children: Block[];
}

export interface Property {
  parameters: Record<string, string | string[] | undefined>;
  /** As jCal has them. */
  values: unknown[];
}

export const unfolded = (text: string): string => text.replace(/\r?\n[ \t]/g, '');

/** The outermost blocks that are complete. */
export function blocksIn(text: string): Block[] {
  const root: Block = { name: '', lines: [], children: [] };
  const open = [root];
  for (const line of unfolded(text).split(/\r\n|\n|\r/)) {
    const [, mark, name = ''] = /^\uFEFF?(BEGIN|END):([\w-]+)\s*$/i.exec(line) ?? [];
    if (!mark) {
      if (line.trim()) open.at(-1)?.lines.push(line);
    } else if (mark.toUpperCase() === 'BEGIN') {
      if (open.push({ name: name.toUpperCase(), lines: [], children: [] }) > MAX_DEPTH) return [];
    } else {
      // An end with a misspelt name closes the innermost block, unless that is the file's own.
      const named = open.findLastIndex((block) => block.name === name.toUpperCase());
      const at = named > 0 ? named : Math.max(2, open.length - 1);
      while (open.length > at) open.at(-2)?.children.push(open.pop() as Block);
    }
  }
  return root.children;
}

const linesOf = ({ name, lines, children }: Block): string[] => [
  `BEGIN:${name}`,
  ...lines,
  ...children.flatMap(linesOf),
  `END:${name}`,
];

/** Unfolded. */
export const textOf = (block: Block): string => `${linesOf(block).join('\r\n')}\r\n`;

/** As it is sent to a server. */
export const folded = (text: string): string => text.split('\r\n').map(ICAL.helpers.foldline).join('\r\n');

export const childrenOf = (block: Block, name: string): Block[] => block.children.filter((one) => one.name === name);

export function isLineOf(name: string, line: string): boolean {
  const after = line[name.length];
  return (after === ':' || after === ';') && line.slice(0, name.length).toUpperCase() === name;
}

export function propertyIn(line: string, design = ICAL.design.icalendar): Property | undefined {
  const [, parameters, , ...values] = tryOr(() => ICAL.parse.property(line, design) as unknown[], []);
  return parameters ? ({ parameters, values } as Property) : undefined;
}

export const propertiesOf = (block: Block, name: string): Property[] =>
  block.lines.flatMap((line) => (isLineOf(name, line) && propertyIn(line)) || []);

export const textIn = (block: Block, name: string): string => String(propertiesOf(block, name)[0]?.values[0] ?? '');

/** The values as they are written, for properties whose parameters hold no colon. */
export const rawValuesOf = (block: Block, name: string): string[] =>
  block.lines.filter((line) => isLineOf(name, line)).map((line) => line.slice(line.indexOf(':') + 1).trim());

/** A line that holds any text as text. */
export const textLine = (name: string, text: string): string =>
  ICAL.stringify.property([name.toLowerCase(), {}, 'text', text.replace(/\p{Cc}/gu, ' ')], ICAL.design.icalendar, true);

/** The block without the properties of these names, and with these lines. */
export const replacing = (block: Block, names: string[], lines: string[]): Block => ({
  ...block,
  lines: [...block.lines.filter((line) => !names.some((name) => isLineOf(name, line))), ...lines],
});
