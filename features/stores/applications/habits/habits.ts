import type { Context, Data } from 'sayso/store';

const MAX_HABITS = 100;

export interface Habit {
  name: string;
  /** When it was done: see `dayOf`. */
  days: number[];
}

const tidy = (name: string): string => name.trim().replace(/\s+/g, ' ');
const keyOf = (name: string): string => `habit/${tidy(name).toLowerCase()}`;

export const allHabits = (data: Data): Habit[] =>
  data.list<Habit>('habit/', { limit: MAX_HABITS }).map(({ value }) => value);
export const saveHabit = (data: Data, habit: Habit): void => data.set(keyOf(habit.name), habit);
export const deleteHabit = (data: Data, { name }: Habit): void => data.delete(keyOf(name));

export function inWords(names: string[], joint = 'and'): string {
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} ${joint} ${names.at(-1)}` : names.join('');
}

/** The habit with this very name, however its numbers are written. */
function habitNamed({ data, words }: Context, asked: string): Habit | undefined {
  const exact = data.get<Habit>(keyOf(asked));
  const wanted = exact ? '' : words(asked).join(' ');
  return wanted ? allHabits(data).find(({ name }) => words(name).join(' ') === wanted) : exact;
}

export function addHabit(context: Context, given: string, days: number[] = []): Habit {
  const { data } = context;
  const name = tidy(given).replace(/^./u, (first) => first.toUpperCase());
  if (!name) throw new Error('A habit needs a name.');
  const same = habitNamed(context, name);
  if (same) throw new Error(`You already track ${same.name}.`);
  if (allHabits(data).length >= MAX_HABITS) throw new Error(`You can track ${MAX_HABITS} habits at most.`);
  saveHabit(data, { name, days });
  return { name, days };
}

/** By its whole name, or by words that only one name has: "water" finds "Drink water". */
export function findHabit(context: Context, asked: string): Habit {
  const exact = habitNamed(context, asked);
  if (exact) return exact;
  const words = context.words(asked).filter((word) => !['my', 'the', 'habit'].includes(word));
  const found = allHabits(context.data).filter(({ name }) => {
    const own = context.words(name);
    return words.every((word) => own.includes(word));
  });
  const [only] = found;
  if (!only || words.length === 0) throw new Error(`You don't track a habit called ${tidy(asked)}.`);
  if (found.length === 1) return only;
  const names = found.map(({ name }) => name);
  throw new Error(`Which habit, ${inWords(names, 'or')}?`);
}
