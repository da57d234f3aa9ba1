export interface Clock {
  /** From 0. It passes 23 for the small hours that end a day, as in "tonight at 1". */
  hour: number;
  minute: number;
  /** Set when the words do not say whether it is before or after noon. `hour` is then below 12. */
  eitherHalf?: boolean;
  /** It was said in a form that mostly goes with the 24-hour clock, as "7 h" and "7 Uhr" do. */
  leansEarly?: boolean;
}

/** The hours that each part of a day may be said of, and the one that it means by itself. */
export const DAY_PARTS = {
  early: { from: 0, until: 8, usual: undefined },
  morning: { from: 0, until: 12, usual: 9 },
  forenoon: { from: 1, until: 13, usual: 9 },
  noon: { from: 11, until: 16, usual: 12 },
  afternoon: { from: 12, until: 22, usual: 15 },
  evening: { from: 15, until: 25, usual: 18 },
  night: { from: 17, until: 29, usual: 20 },
} as const;
export type DayPart = keyof typeof DAY_PARTS;

export const minutesOf = ({ hour, minute }: Clock): number => hour * 60 + minute;
export const clockAt = (minutes: number): Clock => ({ hour: Math.floor(minutes / 60), minute: minutes % 60 });

/** The one or two times that a clock may mean, the earlier first. */
export function halvesOf({ hour, minute, eitherHalf }: Clock): Clock[] {
  return (eitherHalf ? [hour, hour + 12] : [hour]).map((one) => ({ hour: one, minute }));
}

/** Undefined when they contradict each other, as "3 pm" and "in the morning" do. */
export function inPart(clock: Clock, part: DayPart): Clock | undefined {
  const { from, until } = DAY_PARTS[part];
  return [...halvesOf(clock), { hour: clock.hour + 24, minute: clock.minute }].find(
    ({ hour }) => hour >= from && hour < until,
  );
}

/** What a sentence says of a time of day. */
export interface ClockWords {
  hour: number;
  minute?: number;
  past?: number;
  before?: number;
  half?: 'am' | 'pm';
  /** The words leave no doubt about the half of the day, as "07:30" and "noon" do. */
  exact?: boolean;
  leansEarly?: boolean;
}

/** Undefined for a time that no clock shows. */
export function clockOf(words: ClockWords): Clock | undefined {
  const { hour, minute = 0, past = 0, before = 0, half, exact, leansEarly } = words;
  const isValid = [hour, minute, past, before].every((part) => Number.isInteger(part) && part >= 0 && part < 60);
  if (!isValid || hour > 24 || (half === 'am' && hour > 12) || (half === 'pm' && (hour === 0 || hour === 24))) {
    return undefined;
  }
  const eitherHalf = !half && !exact && hour >= 1 && hour <= 12;
  const start = half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour;
  const total = start * 60 + minute + past - before;
  return eitherHalf ? { ...clockAt(total % 720), eitherHalf, leansEarly } : clockAt(total < 0 ? total + 1440 : total);
}
