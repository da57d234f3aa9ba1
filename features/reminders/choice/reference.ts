import { allTogether, keysOf, type When } from '#language/dates/when';

/** How the user pointed at reminders: "all my alarms", "Monday's 7 am alarm", "the second one". */
export interface Reference {
  kind?: 'reminder' | 'routine' | 'alarm';
  /** Among those that fit. The first is 1, and the last is -1. */
  place?: number;
  isAll: boolean;
  /** Of a repeat, only the next occurrence is meant. */
  isOnce: boolean;
  /** Words for its subject. */
  topic: string;
  times: Pick<When, 'days' | 'clocks' | 'part' | 'cadence'>;
}

interface Captured extends Pick<Reference, 'kind' | 'place'> {
  all?: boolean;
  once?: boolean;
  topic?: string;
  times?: When[];
}

/** Other words about time, such as "except Monday", pick nothing out. */
export const picksOut = (when: When): boolean =>
  keysOf(when).every((key) => ['days', 'clocks', 'part', 'cadence'].includes(key));

/** The value of the rules `named` and `reference`. */
export function referenceIn({
  kind,
  place,
  all = false,
  once = false,
  topic = '',
  ...said
}: Captured): Reference | undefined {
  const times = allTogether(said.times ?? []);
  return times && picksOut(times) ? { kind, place, isAll: all, isOnce: once, topic, times } : undefined;
}
