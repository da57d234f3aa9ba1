import { type EffectiveSettings, type Failure, toFailure } from '#protocol/index';
import { shortHash } from '#runtime/home';
import { log } from '#runtime/log';
import { pollUntil } from '#runtime/promises';
import { type TakenTurn, type Taking, takeTurns } from '../conversations/hosts.ts';
import type { StoredTurn } from '../conversations/results.ts';
import type { TurnOptions } from '../conversations/tables.ts';
import { sayOfTurn } from '../loop/turn-words.ts';
import type { DraftOptions } from './draft-options.ts';
import { announce, storeEnding } from './finish.ts';
import { launch } from './launch.ts';
import { noticeLanguage } from './notice-language.ts';
import type { Parts } from './parts.ts';
import { publicTurn, readHistory } from './records.ts';

/** A request that crashes a host must not go on to crash every host that takes it over. */
const MAX_TAKE_OVERS = 3;

const modelOf = ({ model = 'local', baseUrl }: EffectiveSettings): string => shortHash(`${model} ${baseUrl}`);

export function optionsToStore({ request, settings, routine, origin, deviceId }: DraftOptions): TurnOptions {
  const { task, deliberate, allow, answers, transcribeMs } = request;
  const { timeZone } = settings;
  const call = request.call && { tool: request.call.tool };
  return {
    task,
    deliberate,
    allow,
    answers,
    call,
    transcribeMs,
    routine,
    origin,
    deviceId,
    timeZone,
    model: modelOf(settings),
  };
}

/** Ends a stored turn that will not run, with the reason. */
export async function endUnrun(
  parts: Pick<Parts, 'db' | 'privateTexts' | 'closing' | 'events' | 'features'>,
  turn: TakenTurn,
  error: Failure,
): Promise<void> {
  const read = (): Promise<StoredTurn | undefined> =>
    readHistory(parts, { turnId: turn.turnId }).then(
      ([stored]) => stored,
      () => undefined,
    );
  const result = { ...publicTurn(await pollUntil(read, parts.closing)), status: 'failed' as const, error };
  const ending = { result, trace: null, outside: false, isPrivate: turn.isPrivate };
  const tell = (): void => announce(parts, result, '');
  if (await storeEnding(parts, turn, { ...ending, onLate: tell })) tell();
}

function whyNot(
  { text, root, epoch, options }: TakenTurn,
  settings: EffectiveSettings,
  language: string,
): string | undefined {
  if (text === null || root?.text === null) return sayOfTurn(language, 'text_not_stored');
  if (epoch > MAX_TAKE_OVERS + 1) return sayOfTurn(language, 'interrupted_often', { count: epoch - 1 });
  // The API key is not stored, and the request's words must not go to a model that the user did not choose for them.
  if (options.model !== modelOf(settings)) return sayOfTurn(language, 'other_model');
  return undefined;
}

function goOn(parts: Parts, taken: TakenTurn, own: EffectiveSettings): void {
  const { turnId, sessionId, conversationId, seq, isPrivate } = taken;
  const { timeZone = own.timeZone, model: _model, routine, origin, deviceId, ...asked } = taken.options;
  const request = { ...asked, text: taken.text ?? '' };
  const [controller, startedAt] = [new AbortController(), performance.now()];
  if (taken.cancelling) controller.abort();
  const place = { sessionId, conversationId, head: seq - 1, held: true, isPrivate, deviceId: taken.deviceId };
  const how = { routine, origin, deviceId, taken, controller, startedAt, spoken: asked.transcribeMs !== undefined };
  launch(parts, {
    options: { turnId, request, place, settings: { ...own, timeZone }, ...how },
    acceptance: { sessionId, at: taken.at.toISOString(), acceptStartMs: 0, acceptMs: 0 },
    mayWait: !taken.inBackground,
  });
}

/** Each turn that is taken goes on from its last stored call, or ends with the reason why it cannot. */
export async function takeOver(parts: Parts, which: Taking, settings: () => EffectiveSettings): Promise<void> {
  for (const taken of await takeTurns(parts.db, parts.hostId, which)) {
    const text = taken.root?.text ?? taken.text;
    let language: string | undefined;
    let why: string | undefined;
    try {
      const own = settings();
      language = noticeLanguage(text, own);
      why = whyNot(taken, own, language);
      if (!why) goOn(parts, taken, own);
    } catch (error) {
      why = toFailure(error).message;
    }
    log.info('took over a turn', { turnId: taken.turnId, epoch: taken.epoch, goesOn: !why });
    if (!why) continue;
    const message = sayOfTurn(language ?? noticeLanguage(text), 'cannot_go_on', { why });
    await endUnrun(parts, taken, { code: 'internal', message });
  }
}
