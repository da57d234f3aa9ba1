import { pathToFileURL } from 'node:url';
import { Temporal } from 'temporal-polyfill';
import type { Db } from '#db/database';
import { listLists } from '#features/lists/store';
import { listTimers } from '#features/timers/store';
import { featurePaths, packagePath } from '#runtime/package-path';
import type { BenchContext } from '../figure.ts';
import { readLines } from '../read-lines.ts';
import { sameWords, verdictOf } from './judge.ts';
import { type Scene, type Stage, TIME_ZONE } from './stage.ts';
import { type Judged, tally, type Verdict } from './tally.ts';

interface Row {
  lang: string;
  text: string;
  now: string;
  expect: {
    asks?: true;
    none?: true;
    timer?: number;
    number?: number;
    list?: { name: string; add: string[] };
    reminder?: { subject: string; at: string[] };
  };
}

/** The default export of a feature's `bench/scheduled.ts`: what it has scheduled, each with its first few times. */
export type Scheduled = (db: Db, times: number) => Promise<{ subject: string; at: Date[] }[]>;

/** A row gives this many of a series' times, or all if it has fewer. */
const LISTED_TIMES = 3;

async function isScheduled(db: Db, { subject, at }: { subject: string; at: string[] }, lang: string): Promise<boolean> {
  const found: Awaited<ReturnType<Scheduled>> = [];
  for (const path of featurePaths('bench/scheduled.ts')) {
    const scheduled: Scheduled = (await import(pathToFileURL(path).href)).default;
    found.push(...(await scheduled(db, Math.max(at.length, LISTED_TIMES))));
  }
  const local = (date: Date): string =>
    Temporal.Instant.fromEpochMilliseconds(date.getTime()).toZonedDateTimeISO(TIME_ZONE).toString().slice(0, 16);
  const times = found.flatMap((one) => one.at.map(local)).sort();
  return times.join() === at.join() && found.every((one) => sameWords([one.subject], [subject], lang));
}

async function judge({ text, lang, expect }: Row, { say, use, db, now }: Scene): Promise<[Verdict, note: string]> {
  const { timer, number, list, reminder } = expect;
  if (list) await use('list_add', { list: list.name, items: ['other'] }, lang);
  const result = await say(text);

  async function isRight(): Promise<boolean> {
    if (reminder) return isScheduled(db, reminder, lang);
    if (timer) return (await listTimers(db, now)).map(({ seconds }) => seconds).join() === String(timer);
    if (list) {
      const [held, another] = (await listLists(db)).map(({ items }) => items.map((item) => item.text));
      return !another && sameWords(held ?? [], ['other', ...list.add], lang);
    }
    if (number !== undefined) return Math.abs(Number(Object(result.data).value) - number) <= Math.abs(number) * 1e-5;
    return expect.asks === true && result.asks && !result.changed;
  }
  return [expect.none && result.tools.length === 0 ? 'right' : verdictOf(result, await isRight()), result.note];
}

/** Hard sentences of the kinds that other assistants get wrong. They are model-written and model-labelled. */
export async function own(stage: Stage, context: BenchContext): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const part of ['tuning', 'unread']) {
    for (const row of readLines<Row>(packagePath(`bench/sentences/own-${part}.jsonl`)).slice(0, context.limit)) {
      const now = new Date(Temporal.PlainDateTime.from(row.now).toZonedDateTime(TIME_ZONE).epochMilliseconds);
      const [verdict, note] = await stage.play(now, (scene) => judge(row, scene));
      judged.push({
        text: row.text,
        unread: part === 'unread',
        verdict,
        note: `${note} wanted ${JSON.stringify(row.expect)}`,
      });
    }
  }
  tally('own', judged, context);
  return judged;
}
