import { tryOr } from '#protocol/index';
import { createStore, type Store } from './store.ts';

const stores = new Map<string, Store<unknown>>();

/** A store that outlives the page and is shared between tabs. Where storage is refused or full, it lasts until a reload. */
export function kept<Value>(name: string, initial: Value): Store<Value> {
  const key = `sayso.${name}`;
  const known = stores.get(key);
  if (known) return known as Store<Value>;

  function read(): Value {
    return tryOr(() => JSON.parse(localStorage.getItem(key) ?? 'null') ?? initial, initial);
  }
  const store = createStore(read());
  const write = (value: Value): void =>
    value === initial ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value));
  store.subscribe(() => tryOr(() => write(store.get())));
  addEventListener('storage', (event) => event.key === key && store.set(read()));
  stores.set(key, store);
  return store;
}

/** What the last login link gave this browser, for the methods that ask for proof of the host's terminal. */
export const terminalProof = (): Store<string | null> => kept<string | null>('proof', null);
