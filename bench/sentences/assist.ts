import { join } from 'node:path';
import { listLists } from '#features/lists/store';
import { listTimers } from '#features/timers/store';
import type { BenchContext } from '../figure.ts';
import { readLines } from '../read-lines.ts';
import { sameWords, verdictOf } from './judge.ts';
import { isUnread } from './rows.ts';
import type { Result, Scene, Stage } from './stage.ts';
import { type Judged, tally } from './tally.ts';

interface Row {
  lang: string;
  intent: string;
  text: string;
  /** A list holds the values that are accepted. */
  slots: Record<string, unknown>;
}

type Trial = (row: Row, scene: Scene) => Promise<[Result, isRight: boolean]>;

/** More than any row takes off a timer. */
const SPARE_SECONDS = 20_000;

const accepted = (slot: unknown): string[] => [slot ?? []].flat().map((value) => String(value).trim());

const lengthOf = ({ slots }: Row, prefix = ''): number =>
  Object.entries({ hours: 3600, minutes: 60, seconds: 1 }).reduce(
    (sum, [unit, size]) => sum + size * Number(accepted(slots[prefix + unit])[0] ?? 0),
    0,
  );

const startTimer: Trial = async (row, { say, db, now }) => {
  const result = await say(row.text);
  const [timer, other] = await listTimers(db, now);
  const names = row.slots.name ? accepted(row.slots.name) : [''];
  const isNamed = names.some((name) => sameWords([name], [timer?.name ?? ''], row.lang));
  return [result, !other && timer?.seconds === lengthOf(row) && isNamed];
};

/** The home has the timer that the row means. If the row tells it from others, there is another too. */
const useTimer: Trial = async (row, { say, use, db, now }) => {
  const [names, length] = [accepted(row.slots.name), lengthOf(row, 'start_')];
  const name = names.find((one) => row.text.toLowerCase().includes(one.toLowerCase())) ?? names[0];
  const isAll = row.intent === 'HassCancelAllTimers';
  await use('timer_start', { seconds: length || 777, name });
  await use('timer_extend', { seconds: SPARE_SECONDS });
  if (name || length || isAll) await use('timer_start', { seconds: 9999, name: 'other' });
  if (row.intent === 'HassUnpauseTimer') await use('timer_pause', { name: 'all' });
  const states = async () =>
    (await listTimers(db, now)).map(({ id, state, remainingSeconds: left }) => ({ id, state, left }));
  const [meant, ...others] = await states();
  if (!meant) throw new Error('No timer was started.');
  const after: Record<string, object[]> = {
    HassCancelTimer: others,
    HassCancelAllTimers: [],
    HassPauseTimer: [{ ...meant, state: 'paused' }, ...others],
    HassUnpauseTimer: [{ ...meant, state: 'running' }, ...others],
    HassIncreaseTimer: [{ ...meant, left: meant.left + lengthOf(row) }, ...others],
    HassDecreaseTimer: [{ ...meant, left: meant.left - lengthOf(row) }, ...others],
  };
  const result = await say(row.text);
  const [found, wanted] = after[row.intent]
    ? [await states(), after[row.intent]]
    : [
        [result.tools, result.data],
        [['timer_status'], { ids: [meant.id] }],
      ];
  return [result, JSON.stringify(found) === JSON.stringify(wanted)];
};

/** The home has the list that the row names, or else a shopping list. To be taken off, the item is on it. */
const useList: Trial = async (row, { say, use, db }) => {
  const [items, [list = 'shopping']] = [accepted(row.slots.item), accepted(row.slots.name)];
  const adds = row.intent.endsWith('AddItem');
  await use('list_add', { list, items: ['other', ...(adds ? [] : items.slice(0, 1))] }, row.lang);
  const result = await say(row.text);
  const [held, another] = (await listLists(db)).map((one) => one.items.map(({ text }) => text));
  const isHeld = (item: string): boolean => sameWords(held ?? [], adds ? ['other', item] : ['other'], row.lang);
  return [result, !another && items.some(isHeld)];
};

const tell: Trial = async ({ text, intent }, { say }) => {
  const result = await say(text);
  return [result, result.tools.join() === (intent.endsWith('Date') ? 'time_date' : 'time_now')];
};

function trialOf({ intent }: Row): Trial {
  if (intent === 'HassStartTimer') return startTimer;
  return intent.includes('Timer') ? useTimer : intent.includes('List') ? useList : tell;
}

/** Home Assistant's sentences, each judged by what it does to a home that is set up for it. */
export async function assist(stage: Stage, context: BenchContext): Promise<Judged[]> {
  const rows = readLines<Row>(join(context.data, 'sentences/assist.jsonl')).slice(0, context.limit);
  const judged: (Judged & Row)[] = [];
  for (const row of rows) {
    const [result, isRight] = await stage.play(new Date(), (scene) => trialOf(row)(row, scene));
    judged.push({ ...row, unread: isUnread(row.text), verdict: verdictOf(result, isRight), note: result.note });
  }
  for (const language of new Set(rows.map(({ lang }) => lang))) {
    tally(
      `assist-${language}`,
      judged.filter(({ lang }) => lang === language),
      context,
    );
  }
  return judged;
}
