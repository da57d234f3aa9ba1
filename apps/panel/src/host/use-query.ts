import { useEffect, useState } from 'react';
import { messageOf } from '#protocol/errors';
import type { HostEvent } from '#protocol/events';
import type { MethodName, Params, Result } from '#protocol/methods';
import { usePanel } from './panel.ts';

type Topic = Extract<HostEvent, { type: 'changed' }>['what'];

/** A request also changes the conversations: it gives one its title, and makes it the latest. */
const topicOf = (event: HostEvent): Topic | undefined =>
  event.type === 'changed' ? event.what : event.type === 'turn.accepted' ? 'conversations' : undefined;

/** A method's result, fetched again when its topic changes and after a reconnection. The last one stays meanwhile. */
export function useQuery<Name extends MethodName>(
  method: Name,
  params: Params<Name>,
  topic?: Topic,
): { data?: Result<Name>; error?: string } {
  const { client } = usePanel();
  const [state, setState] = useState<{ data?: Result<Name>; error?: string }>({});
  const paramsJson = JSON.stringify(params);

  useEffect(() => {
    let latest = 0;
    let waiting = false;
    async function fetchNow(): Promise<void> {
      const mine = ++latest;
      waiting = true;
      const outcome = await client.call(method, JSON.parse(paramsJson)).then(
        (data) => ({ data, error: undefined }),
        (error) => ({ error: messageOf(error) }),
      );
      if (mine !== latest) return;
      waiting = false;
      setState((before) => ({ ...before, ...outcome }));
    }
    fetchNow();
    const stops = [
      client.on('event', (event) => topic && topicOf(event) === topic && fetchNow()),
      client.on('connection', ({ state }) => state === 'open' && !waiting && fetchNow()),
    ];
    return () => {
      latest++;
      for (const stop of stops) stop();
    };
  }, [client, method, paramsJson, topic]);
  return state;
}
