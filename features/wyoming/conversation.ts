import { z } from 'zod';
import { turnKeys } from '#agent/conversations/turn-keys';
import type { Needs } from '#agent/index';
import { readHistory } from '#agent/turns/records';
import { usualLanguage } from '#language/detect';
import { sayInSession } from '#language/phrases';
import { repliesIn } from '#language/replies';
import { conversationAfter, type EffectiveSettings, type TurnResult } from '#protocol/index';
import { turnRequestSchema } from '#protocol/turn';
import { isSatellite } from './satellite.ts';
import type { WyomingEvent } from './wire.ts';

/** The speaker of a request that names none, such as one typed into Home Assistant's own chat. */
const UNNAMED = 'Home Assistant';
const SOUNDS_LATER = ['timer_start', 'reminder_set', 'routine_set', 'routine_grant'];

const say = repliesIn('features/wyoming/language');

const id = z.string().min(1).max(255).nullish();
export const transcriptSchema = z.object({
  text: turnRequestSchema.shape.text,
  context: z.object({ conversation_id: id, device_id: id, satellite_id: id }).nullish(),
});

export type Conversing = Needs<'db' | 'devices' | 'features' | 'house' | 'privateTexts' | 'turns'>;

function answerFor(result: TurnResult, { language, canSound }: { language: string; canSound: boolean }): WyomingEvent {
  const { status, reply, error, receipts } = result;
  if (status === 'failed') {
    const apology = sayInSession(language, error?.code === 'model' ? 'model_failed' : 'failed');
    return { type: 'not-handled', data: { text: error?.code === 'refused' ? error.message : apology } };
  }
  const asks = status === 'needs-approval' || /[?？]\W*$/.test(reply);
  const isUnheard = !canSound && receipts.some((one) => one.status === 'succeeded' && SOUNDS_LATER.includes(one.tool));
  const parts = isUnheard ? [reply, say(language, 'cannot_sound')] : [reply];
  return { type: 'handled', data: { text: (asks ? parts.reverse() : parts).join(' '), continue_conversation: asks } };
}

/** Answers a request as the talk-only device that stands for its speaker. */
export async function converse(
  host: Conversing,
  { text, context }: z.infer<typeof transcriptSchema>,
  { settings, signal }: { settings: EffectiveSettings; signal: AbortSignal },
): Promise<WyomingEvent> {
  const { db, devices, features, turns, house } = host;
  const ids = { deviceId: context?.device_id ?? undefined, satelliteId: context?.satellite_id ?? undefined };
  const key = ids.satelliteId ?? ids.deviceId ?? UNNAMED;
  const known = await house.speaker(ids);
  const device = await devices.speaker({ key, ...known });

  const thread = context?.conversation_id ? ['wyoming', context.conversation_id] : undefined;
  const keys = turnKeys(db, device);
  const lastId = thread && (await keys.get(thread));
  const [last] = lastId ? await readHistory(host, { turnId: lastId }) : [];
  const target = last ? { conversationId: conversationAfter(last) } : { new: thread !== undefined };

  await Promise.all(features.map(({ ready }) => ready?.(text)));
  const { turnId } = await turns.submit({ text, ...target, transcribeMs: 0 }, settings, { device });
  if (thread) await keys.set(thread, turnId);
  const result = await turns.wait(turnId, signal, { untilBackground: true });
  const [stored] = await readHistory(host, { turnId });
  const language = usualLanguage(stored?.language, settings.language);
  const answer = answerFor(result, { language, canSound: known !== undefined && isSatellite(key) });
  return { ...answer, data: { ...answer.data, context: context ?? undefined } };
}
