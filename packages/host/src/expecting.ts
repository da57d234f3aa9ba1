import { sql } from 'kysely';
import { mayUse } from '#agent/devices/access';
import { locateFor } from '#agent/devices/asking';
import { previousExchange } from '#agent/loop/history';
import { sentencesOf } from '#agent/sentences/of-tasks';
import type { CoreServices } from '#agent/services';
import { spokenNames } from '#agent/spoken-names';
import { NO_SESSION } from '#agent/tasks/catalogs';
import { readHistory } from '#agent/turns/records';
import { usualLanguage } from '#language/detect';
import { languages } from '#language/files';
import { common, type Grammar } from '#language/matcher/index';
import { outlineOf } from '#language/matcher/outline';
import type { AskingDevice, EffectiveSettings, Target } from '#protocol/index';
import { logFailure } from '#runtime/log';
import { type Expected, type SharedOutlines, shareOutlines } from '#voice/context/expected';

/** A home speaks a language if it was that of this many of its recent turns. One may have been a mistake. */
const SPOKEN = { recentTurns: 50, least: 2 };
/** An announcement may come between a question and its answer. */
const LAST_TURNS = 3;

/**
 * What a speaker is likely to say next in a conversation. `anyone` is in none, and gets only the names that every device
 * may use. It never rejects: what cannot be read is not expected.
 */
export type Expect = (
  settings: Pick<EffectiveSettings, 'language' | 'timeZone'>,
  speaker?: { target?: Target; device?: AskingDevice } | 'anyone',
) => Promise<Expected>;

export function createExpecting(core: CoreServices): Expect {
  const { db, features, catalogs } = core;
  let outlined: { grammars: Grammar[]; shared: SharedOutlines } | undefined;

  function sentences(): SharedOutlines {
    const ofTasks = catalogs.current().tasks.flatMap((task) => (task.executor === 'direct' ? sentencesOf(task) : []));
    const grammars = [...features.flatMap(({ commands = [] }) => commands), ...ofTasks].map(({ grammar }) => grammar);
    const known = outlined?.grammars;
    if (!outlined || known?.length !== grammars.length || grammars.some((one, index) => one !== known[index])) {
      const outlines = languages().map((language) => [language, outlineOf(grammars, common, language)]);
      outlined = { grammars, shared: shareOutlines(Object.fromEntries(outlines)) };
    }
    return outlined.shared;
  }

  async function spokenLanguages(): Promise<string[]> {
    const { rows } = await sql<{ language: string }>`
      select language from (select language from turns order by created_at desc limit ${SPOKEN.recentTurns}) as recent
      where language is not null group by language having count(*) >= ${SPOKEN.least}`.execute(db);
    return rows.map(({ language }) => language);
  }

  const expect: Expect = async (settings, speaker = {}) => {
    const { target = {}, device } = speaker === 'anyone' ? {} : speaker;
    const now = new Date();
    const place = speaker === 'anyone' ? undefined : await locateFor(core, target, device);
    const { sessionId = NO_SESSION, conversationId } = place ?? {};
    const history =
      !conversationId || place?.toCreate ? [] : await readHistory(core, { conversationId, limit: LAST_TURNS });
    const previous = previousExchange({ history, now });
    const language = usualLanguage(previous?.language, settings.language);
    const context = { db, sessionId, conversationId, device, language, now, timeZone: settings.timeZone ?? 'UTC' };
    const usable = features.filter(({ access }) => (place ? mayUse(device, access) : access === 'anyone'));
    const { expects, options } = previous?.pending ?? {};
    const known = await spokenNames(usable, context);
    return {
      names: [...known.map(({ name }) => name), ...(options ?? []).map(({ label }) => label)],
      misheard: known.flatMap(({ name, heardAs }) => (heardAs ? { name, heardAs } : [])),
      sentences: sentences(),
      // A question of approval has no pending request, so nothing leans towards a yes to one.
      answers: [...(expects ? [expects] : []), ...(options ? ['choice'] : [])],
      languages: await spokenLanguages(),
    };
  };
  return (...given) =>
    expect(...given).catch((error: unknown) => {
      logFailure('reading the context for hearing failed')(error);
      return {};
    });
}
