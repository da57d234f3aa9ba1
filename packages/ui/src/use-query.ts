import { useEffect, useState } from 'react';
import type { MethodName, Params, Topic } from '#protocol/index';
import { usePanel } from './panel.ts';
import { useStorePart } from './store.ts';
import { type Fetched, watchQuery } from './watch-query.ts';
import { t } from './words.ts';

/** A method's result, fetched again when its topic or `round` changes and after a reconnection. The old one is kept until then. */
export function useQuery<Name extends MethodName>(
  method: Name,
  params: Params<Name>,
  topic?: Topic,
  round = 0,
): Fetched<Name> {
  const { client, connection } = usePanel();
  const [state, setState] = useState<Fetched<Name>>({});
  const paramsJson = JSON.stringify(params);

  useEffect(() => {
    const onFetched = (outcome: Fetched<Name>): void => setState((before) => ({ ...before, ...outcome }));
    return watchQuery(client, { method, params: JSON.parse(paramsJson), topic, onFetched }).stop;
  }, [client, method, paramsJson, topic, round]);
  const isCutOff = useStorePart(connection, (now) => now?.state === 'reconnecting');
  return isCutOff && !state.data ? { error: t('This will be shown once Sayso is back in reach.') } : state;
}
