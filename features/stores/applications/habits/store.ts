import { action, type Context, defineStore, query, s } from 'sayso/store';
import { dateOf, dayOf, mondayOf, shortDate, streakOf, weekdayOf } from './days.ts';
import { addHabit, allHabits, deleteHabit, findHabit, inWords, saveHabit } from './habits.ts';

const habit = s.string().min(1).max(60).describe("The habit's name");
const date = s.date().optional().describe('Leave it out for today');

const countOfDays = (count: number): string => `${count} ${count === 1 ? 'day' : 'days'}`;
const lastOf = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1 - count);

function setDone(input: { habit: string; date?: string }, isDone: boolean, context: Context) {
  const { data, today } = context;
  const { name, days } = findHabit(context, input.habit);
  const [day, now] = [dayOf(input.date ?? today), dayOf(today)];
  if (day > now) throw new Error("That day hasn't come yet.");
  const others = days.filter((other) => other !== day);
  const kept = isDone ? [...others, day] : others;
  saveHabit(data, { name, days: kept });
  const when = ['today', 'yesterday'][now - day] ?? `on ${weekdayOf(day)} ${shortDate(day)}`;
  return { name, when, streak: streakOf(kept, now) };
}

export default defineStore({
  functions: {
    add: action({
      description: 'Start tracking a daily habit',
      input: { habit },
      phrases: [
        'add a habit called {habit}',
        'add a new habit called {habit}',
        'start a habit called {habit}',
        'add {habit} to my habits',
        'track {habit} as a habit',
        'füge {habit} zu meinen gewohnheiten hinzu',
        'añade {habit} a mis hábitos',
        'ajoute {habit} à mes habitudes',
      ],
      run: (input, context) => ({ say: `Now tracking ${addHabit(context, input.habit).name}.` }),
    }),

    mark: action({
      description: 'Mark a habit as done',
      input: { habit, date },
      phrases: [
        'mark {habit} as done',
        'mark {habit} as done today',
        'i did my {habit} habit',
        'log my {habit} habit',
        'ich habe die gewohnheit {habit} erledigt',
        'marca el hábito de {habit} como hecho',
        "j'ai fait mon habitude {habit}",
      ],
      run(input, context) {
        const { name, when, streak } = setDone(input, true, context);
        return { say: `${name} is done ${when}.${streak > 1 ? ` That's ${streak} days in a row.` : ''}`, streak };
      },
    }),

    unmark: action({
      description: 'Mark a habit as not done',
      input: { habit, date },
      phrases: [
        'unmark {habit}',
        'mark {habit} as not done',
        'ich habe die gewohnheit {habit} nicht erledigt',
        'marca el hábito de {habit} como no hecho',
        "je n'ai pas fait mon habitude {habit}",
      ],
      run(input, context) {
        const { name, when, streak } = setDone(input, false, context);
        return { say: `${name} is not done ${when}.`, streak };
      },
    }),

    rename: action({
      description: 'Rename a habit, and keep its history',
      input: { habit, name: habit.describe('Its new name') },
      phrases: [
        'rename my {habit} habit to {name}',
        'benenne meine gewohnheit {habit} in {name} um',
        'cambia el nombre del hábito {habit} a {name}',
        'renomme mon habitude {habit} en {name}',
      ],
      run(input, context) {
        const old = findHabit(context, input.habit);
        deleteHabit(context.data, old);
        return { say: `${old.name} is now called ${addHabit(context, input.name, old.days).name}.` };
      },
    }),

    remove: action({
      description: 'Stop tracking a habit, and delete its history',
      input: { habit },
      phrases: [
        'remove {habit} from my habits',
        'delete my {habit} habit',
        'entferne {habit} von meinen gewohnheiten',
        'quita {habit} de mis hábitos',
        'retire {habit} de mes habitudes',
      ],
      confirm: true,
      run(input, context) {
        const found = findHabit(context, input.habit);
        deleteHabit(context.data, found);
        return { say: `Deleted ${found.name} and its history.` };
      },
    }),

    streak: query({
      description: "Read a habit's streak",
      input: { habit },
      phrases: [
        'what is my {habit} streak',
        'how long is my {habit} streak',
        'wie lang ist meine serie für {habit}',
        'cuál es mi racha de {habit}',
        'quelle est ma série pour {habit}',
      ],
      run(input, context) {
        const { name, days } = findHabit(context, input.habit);
        const streak = streakOf(days, dayOf(context.today));
        const say = streak > 0 ? `Your streak for ${name} is ${countOfDays(streak)}.` : `${name} has no streak now.`;
        return { say, streak, total: days.length };
      },
    }),

    overview: query({
      description: 'Read every habit, with what is done today, its streak and its last seven days',
      phrases: [
        'how are my habits going',
        'how are my habits',
        'what are my habits',
        'which habits are left today',
        'wie laufen meine gewohnheiten',
        'was sind meine gewohnheiten',
        'cómo van mis hábitos',
        'cuáles son mis hábitos',
        'où en sont mes habitudes',
        'quelles sont mes habitudes',
      ],
      run(_input, { data, today }) {
        const now = dayOf(today);
        const habits = allHabits(data).map(({ name, days }) => ({
          name,
          doneToday: days.includes(now),
          streak: streakOf(days, now),
          doneOn: days.filter((day) => day > now - 7).map(dateOf),
        }));
        const left = habits.filter(({ doneToday }) => !doneToday).map(({ name }) => name);
        const rest = left.length > 0 ? `Still to do: ${inWords(left)}.` : 'Nothing is left.';
        const progress = `${habits.length - left.length} of ${habits.length} done today. ${rest}`;
        return { say: habits.length > 0 ? progress : "You don't track any habits yet.", today, habits };
      },
    }),

    totals: query({
      description: 'Read how many habits were done on each recent day and in each recent week',
      run(_input, { data, today, parameters }) {
        const done = allHabits(data).flatMap(({ days }) => days);
        const between = (first: number, length: number): number =>
          done.filter((day) => day >= first && day < first + length).length;
        const now = dayOf(today);
        const days = lastOf(7).map((offset) => now + offset);
        const mondays = lastOf(Number(parameters.weeks)).map((offset) => mondayOf(now) + 7 * offset);
        return {
          say: `${between(mondayOf(now), 7)} done this week, and ${between(mondayOf(now) - 7, 7)} last week.`,
          days: days.map((day) => ({ date: dateOf(day), weekday: weekdayOf(day), count: between(day, 1) })),
          weeks: mondays.map((monday) => ({ from: shortDate(monday), count: between(monday, 7) })),
        };
      },
    }),
  },
});
