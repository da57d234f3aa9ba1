/** Runs from its line to the next section's. No passage crosses two. */
export interface Section {
  /** From 1. */
  line: number;
  title: string;
  anchor: string | null;
  /** The name that a section of code defines. */
  defines?: string;
}

export interface WrittenLink {
  kind: 'link' | 'import';
  target: string;
  line: number;
}

/** The text of a file that is not plain text. */
export interface Extract {
  lines: string[];
  sections: Section[];
  links: WrittenLink[];
  fragments: string[];
  /** Why some of the file is missing from its text. */
  gap?: Unreadable['cause'];
}

/** Why a file that the user would expect to be searched is not. The other causes are choices, such as `ignored`. */
const UNREADABLE_CAUSES = [
  'encrypted',
  'scanned',
  'partly scanned',
  'damaged',
  'oversized',
  'unsupported format',
  'unknown encoding',
  'ambiguous code page',
  'unreadable',
  'index full',
] as const;

export const isUnreadable = ({ cause }: { cause: string }): boolean => UNREADABLE_CAUSES.some((one) => one === cause);

/** What a list of skipped files adds for a cause that does not explain itself. */
export const CODE_PAGE_ADVICE =
  'A file with an ambiguous code page is neither UTF-8 nor Western, and could be Polish, Russian or Japanese. Save it as UTF-8.';

export const lacksCodePage = ({ cause }: { cause: string }): boolean => cause === 'ambiguous code page';

export interface Unreadable {
  cause: (typeof UNREADABLE_CAUSES)[number];
}

/** Adds pages, sheets or slides to an extract, one after another. */
export function joinParts(
  parts: { anchor: string; title?: string; lines: string[] }[],
  extract: Extract = { lines: [], sections: [], links: [], fragments: [] },
): Extract {
  for (const { anchor, title = '', lines } of parts) {
    extract.sections.push({ line: extract.lines.length + 1, title, anchor });
    for (const line of lines) extract.lines.push(line.replace(/\s+/g, ' ').trim());
    extract.lines.push('');
  }
  return extract;
}

/** Given each heading in order, returns the trail that leads to it: `Lease > Pets`. */
export function headingTrail(): (depth: number, heading: string) => string {
  const trail: string[] = [];
  return (depth, heading) => {
    trail.length = depth - 1;
    trail.push(heading.slice(0, 200));
    return trail.filter(Boolean).join(' > ');
  };
}
