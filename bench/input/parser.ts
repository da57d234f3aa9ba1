type Read = (text: string) => unknown;

export interface Parser {
  /** A file is `head`, `unit` as often as it fits, and `tail`. A `#N` in the unit counts up. */
  head?: string;
  unit: string;
  tail?: string;
  usualCharacters: number;
  /** `save` writes a text to a scratch file, and gives its path. */
  load(save: (name: string, text: string) => string): Promise<Read>;
}

export const PROSE = "My sister Ana moved to Lisbon on 3 May, and I've paid $12.50 for it. What did I say last week? ";
export const NOW = { now: new Date('2026-03-04T10:00:00Z'), timeZone: 'Europe/Lisbon' };

/** Whatever reads a request or a reply. Ten times this size is twenty pages. */
export const ofText = (load: Parser['load'], head = ''): Parser => ({ head, unit: PROSE, usualCharacters: 4000, load });
