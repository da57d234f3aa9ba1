import { ask } from '#client/ask';
import type { Client } from '#client/client';
import { messageOf, type TurnRequest } from '#protocol/index';
import { type Chat, createStore, type Pressed, phrase, t } from '#ui/index.ts';

const NOT_CONNECTED = phrase('Sayso is out of reach, so nothing was changed. Try again once it is back.');
const DOUBLE_CLICK_MS = 500;

/** The one way from a button to a tool. A double click, or another while the call is under way, makes no second call. */
export function createPresses(client: Client, conversation: () => string | undefined): Pick<Chat, 'press' | 'pressed'> {
  const pressed = createStore<Pressed | undefined>(undefined);
  const underWay = new Map<string, Promise<boolean>>();
  let latest: { key: string; at: number; made: Promise<boolean> } | undefined;
  let isConnected = true;
  client.on('connection', ({ state }) => {
    isConnected = state === 'open';
  });

  async function make(text: string, call: TurnRequest['call']): Promise<boolean> {
    try {
      // A press that waited for the connection might switch something on an hour later.
      if (!isConnected) throw new Error(t(NOT_CONNECTED));
      const result = await ask(client, { text, call, conversationId: conversation() });
      pressed.set({ result });
      return result.receipts.some(({ status }) => status === 'succeeded');
    } catch (error) {
      pressed.set({ problem: messageOf(error) });
      return false;
    }
  }

  return {
    pressed,
    press(label, call) {
      const key = JSON.stringify(call);
      if (latest?.key === key && performance.now() - latest.at < DOUBLE_CLICK_MS) return latest.made;
      const made = underWay.get(key) ?? make(label, call).finally(() => underWay.delete(key));
      underWay.set(key, made);
      latest = { key, at: performance.now(), made };
      return made;
    },
  };
}
