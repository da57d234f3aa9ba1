import type { Client } from '#client/client';
import { type HostEvent, type MethodName, messageOf, type Params, type Result, type Topic } from '#protocol/index';

export interface Fetched<Name extends MethodName> {
  data?: Result<Name>;
  error?: string;
}

interface Query<Name extends MethodName> {
  method: Name;
  params: Params<Name>;
  topic?: Topic;
  onFetched(outcome: Fetched<Name>): void;
}

/** A request also changes the conversations: it gives one its title, and makes it the latest. */
const topicOf = (event: HostEvent): Topic | undefined =>
  event.type === 'changed' ? event.what : event.type === 'turn.accepted' ? 'conversations' : undefined;

/** Calls a method now, when its topic changes and after a reconnection. Only the latest call's answer is used. */
export function watchQuery<Name extends MethodName>(client: Client, { method, params, topic, onFetched }: Query<Name>) {
  let latest = 0;
  let waiting = false;
  async function refresh(): Promise<void> {
    const mine = ++latest;
    waiting = true;
    const outcome = await client.call(method, params).then(
      (data) => ({ data, error: undefined }),
      (error) => ({ error: messageOf(error) }),
    );
    if (mine !== latest) return;
    waiting = false;
    onFetched(outcome);
  }
  refresh();
  const stops = [
    client.on('event', (event) => topic && topicOf(event) === topic && refresh()),
    client.on('connection', ({ state }) => state === 'open' && !waiting && refresh()),
  ];
  return {
    refresh,
    stop() {
      latest++;
      for (const stop of stops) stop();
    },
  };
}
