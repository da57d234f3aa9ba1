import { randomUUID } from 'node:crypto';
import type { StoredTurn } from '#agent/conversations/results';
import { turnKeys } from '#agent/conversations/turn-keys';
import type { Needs, RouteCall } from '#agent/index';
import { readHistory } from '#agent/turns/records';
import { conversationAfter, type TurnResult } from '#protocol/index';
import { promptsOf } from '#runtime/prompt';
import { type Message, split } from './messages.ts';
import { isRetryOf } from './retries.ts';

const RECENT_MS = 10 * 60_000;
const RECENT_TURNS = 10;

const prompt = promptsOf('openai');

export type Chatting = Needs<'db' | 'events' | 'features' | 'privateTexts' | 'toolbox' | 'turns'>;

const spoken = (dialogue: Message[]): string[][] => dialogue.map(({ role, content }) => [role, content]);
const chatKey = (dialogue: Message[]): unknown => ['chat', spoken(dialogue)];
/** An app that sends only the end of a long chat can still answer a question. */
const questionKey = (dialogue: Message[]): unknown => ['question', spoken(dialogue.slice(-2))];

/** One caller's chats. An app sends a chat whole each time and with no id, so a chat is known by its words. */
export function chatsOf(host: Chatting, { device, settings, header }: RouteCall) {
  const { db, features, toolbox, turns } = host;
  const keys = turnKeys(db, device);
  const read = async (turnId?: string): Promise<StoredTurn | undefined> =>
    turnId ? (await readHistory(host, { turnId }))[0] : undefined;

  async function recent(): Promise<StoredTurn[]> {
    const found = await Promise.all((await keys.since(new Date(Date.now() - RECENT_MS), RECENT_TURNS)).map(read));
    return found.filter((turn) => turn !== undefined);
  }

  /** The turn that this dialogue ends with, unless the user has gone on from there before and now takes another branch. */
  async function lastTurnOf(earlier: Message[]): Promise<StoredTurn | undefined> {
    const turn = await read((await keys.get(chatKey(earlier))) ?? (await keys.get(questionKey(earlier))));
    if (!turn) return undefined;
    const newest = await readHistory(host, { conversationId: turn.conversationId, limit: RECENT_TURNS });
    const isOvertaken = ({ seq, transcript, status }: StoredTurn): boolean =>
      seq > turn.seq && transcript !== '' && status !== 'failed';
    return newest.some(isOvertaken) ? undefined : turn;
  }

  return {
    recent,
    /** The id of the turn that answers these messages. It is an earlier one if they are a retry. */
    async turnFor(messages: Message[], onNew: (turnId: string) => void): Promise<string> {
      const { instructions, earlier, request: text = '' } = split(messages);
      const named = header('idempotency-key');
      const key = named ? ['idempotency', named] : ['request', spoken(earlier), text];
      const equal = await read(await keys.get(key));
      if (equal) {
        const later = (await recent()).filter(({ at }) => at > equal.at);
        const isDeclared = Number(header('x-stainless-retry-count')) > 0;
        const isOverturned = equal.receipts.every(
          (receipt) =>
            receipt.effect !== 'change' ||
            toolbox
              .all()
              .find(({ name }) => name === receipt.tool)
              ?.isOverturned?.(receipt),
        );
        if (named || isRetryOf(equal, { isDeclared, isOverturned, later, now: Date.now() })) return equal.turnId;
      }

      const last = await lastTurnOf(earlier);
      // The conversation's own turns are its history already.
      const foreign = earlier.slice(0, Math.max(0, earlier.length - 2 * (last?.seq ?? 0)));
      const outsideText = prompt('chat', { earlier: [...instructions, ...foreign].filter(({ content }) => content) });
      const target = last ? { conversationId: conversationAfter(last) } : { new: true };
      const turnId = randomUUID();
      await Promise.all([keys.set(key, turnId), ...features.map(({ ready }) => ready?.(text))]);
      onNew(turnId);
      await turns.submit({ text, turnId, ...target }, settings, { device, outsideText });
      return turnId;
    },
    /** Notes how the dialogue will look when the app sends it again, with the reply as the app got it. */
    async answered(
      messages: Message[],
      { turnId, status, reply }: Pick<TurnResult, 'turnId' | 'status' | 'reply'>,
    ): Promise<void> {
      const { earlier, request = '' } = split(messages);
      const dialogue: Message[] = [
        ...earlier,
        { role: 'user', content: request },
        { role: 'assistant', content: reply.trim() },
      ];
      await keys.set(chatKey(dialogue), turnId);
      if (status === 'needs-approval' || /[?？]\s*$/.test(reply)) await keys.set(questionKey(dialogue), turnId);
    },
  };
}

export type Chats = ReturnType<typeof chatsOf>;
