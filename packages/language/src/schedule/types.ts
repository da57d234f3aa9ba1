export interface Listener {
  now: Date;
  timeZone: string;
  language: string;
}

/** A stretch of time, in milliseconds since the epoch. It does not include `until`. */
export interface Span {
  from: number;
  until: number;
}

export interface Rule {
  /** The value of an RFC 5545 RRULE property. */
  rule: string;
  /** Its DTSTART: a date, or an instant for a rule that counts minutes. */
  start: string;
  /** The local times, as HH:MM and in order, on each day that the rule gives. A rule that counts minutes has none. */
  times?: string[];
}

/** A rule, or a few instants in order, as RDATE lists them. */
export type Repeat = (Rule | { instants: string[] }) & {
  /** Occurrences within these were cancelled or moved. The earliest is first. */
  skips?: Span[];
};

export interface Schedule {
  dueAt: Date;
  timeZone: string;
  repeat: Repeat | null;
}

/** The user's words for a time. Several phrases are read one by one, and a later one wins where they differ. */
export type Phrases = string | string[] | null | undefined;

export interface Moment extends Listener {
  /** An hour with no "am" or "pm" leans to the morning. */
  waking?: boolean;
  /** A schedule that is being changed, which supplies what the words leave out. */
  base?: Schedule;
}
