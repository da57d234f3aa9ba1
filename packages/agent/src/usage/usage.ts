import { wrapLanguageModel } from 'ai';
import type { Db } from '#db/database';
import { isoDayIn } from '#language/dates/calendar';
import { usualLanguage } from '#language/detect';
import type { LanguageModels, ResolvedModel } from '#models/language/models';
import { type EffectiveSettings, refuse, type UsageRow } from '#protocol/index';
import { DAY_MS } from '#runtime/durations';
import { logFailure } from '#runtime/log';
import { createQueue } from '#runtime/promises';
import { sayOfTurn } from '../loop/turn-words.ts';
import { type Count, counting } from './counting.ts';
import { byDay } from './days.ts';
import { addTally, readTallies, type Tally } from './store.ts';

const QUARTER_MS = 15 * 60_000;
/** The delay keeps this write from occupying the embedded database while the turn's next step needs it. */
const WRITE_DELAY_MS = 500;
/** Covers the longest day that a clock change can make. */
const RECENT_MS = 27 * 3_600_000;

export async function openUsage({ db, languageModels }: { db: Db; languageModels: LanguageModels }) {
  const readRecent = (from: Db): Promise<Tally[]> => readTallies(from, new Date(Date.now() - RECENT_MS));
  const serially = createQueue();
  const unwritten: Tally[] = [];
  let recent = await readRecent(db);
  let writing: NodeJS.Timeout | undefined;

  /** After a failed write, the counts are kept for the next one. */
  const flush = (): Promise<void> =>
    serially(async () => {
      clearTimeout(writing);
      writing = undefined;
      const batch = [...unwritten];
      recent = await db.transaction().execute(async (tx) => {
        for (const tally of batch) await addTally(tx, tally);
        return readRecent(tx);
      });
      unwritten.splice(0, batch.length);
    });

  /** Read from memory, so that checking the cap needs no query. Other hosts' calls are known as of this one's last write. */
  function servedToday(timeZone: string): number {
    const today = isoDayIn(new Date(), timeZone);
    return [...recent, ...unwritten]
      .filter(({ served, quarter }) => served && isoDayIn(quarter, timeZone) === today)
      .reduce((sum, { inputTokens, outputTokens }) => sum + inputTokens + outputTokens, 0);
  }

  /** For a served model that another program calls. It throws once the daily cap is used up. */
  function admit(settings: EffectiveSettings, language = usualLanguage(settings.language)): void {
    const { dailyTokens, timeZone } = settings;
    if (dailyTokens === undefined || servedToday(timeZone) < dailyTokens) return;
    refuse(sayOfTurn(language, 'cap_used_up', { cap: dailyTokens }));
  }

  function tally({ estimated, ...call }: Count & Pick<Tally, 'model' | 'task' | 'served'>): void {
    const quarter = new Date(Math.floor(Date.now() / QUARTER_MS) * QUARTER_MS);
    unwritten.push({ quarter, calls: 1, estimatedCalls: Number(estimated), ...call });
    writing ??= setTimeout(() => flush().catch(logFailure('storing the token counts failed')), WRITE_DELAY_MS).unref();
  }

  return {
    admit,
    count: (call: {
      model: string;
      task: string | null;
      inputTokens: number;
      outputTokens: number;
      estimated?: boolean;
    }) => tally({ estimated: false, ...call, served: true }),
    /** The one way to a language model: its calls are counted under `task`, and stop at the daily cap. */
    async resolve(
      settings: EffectiveSettings,
      { task, language, ...options }: { task?: string; language?: string } & Parameters<LanguageModels['resolve']>[1],
    ): Promise<ResolvedModel> {
      const model = await languageModels.resolve(settings, options);
      const middleware = counting({
        admit: () => (model.local ? undefined : admit(settings, language)),
        onCall: (count) => tally({ ...count, model: model.name, task: task ?? null, served: !model.local }),
      });
      const counted = wrapLanguageModel({ model: model.call.model, middleware });
      return { ...model, unwrapped: model.call.model, call: { ...model.call, model: counted } };
    },
    async list({ days, timeZone }: { days: number; timeZone: string }): Promise<UsageRow[]> {
      await flush();
      const now = new Date();
      return byDay(await readTallies(db, new Date(now.getTime() - (days + 1) * DAY_MS)), { days, timeZone, now });
    },
    servedToday,
    /** Stores what is not stored yet. */
    flush,
  };
}

export type Usage = Awaited<ReturnType<typeof openUsage>>;
