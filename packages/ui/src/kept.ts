import { tryOr } from '#protocol/index';
import { createStore, type Store } from './store.ts';

const stores = new Map<string, Store<unknown>>();

function once<Value>(key: string, make: () => Store<Value>): Store<Value> {
  if (!stores.has(key)) stores.set(key, make());
  return stores.get(key) as Store<Value>;
}

/** One key of one of the browser's storages. Where storage is refused or full, nothing is kept. */
function slot<Value>(storage: () => Storage, key: string, initial: Value) {
  return {
    read: (): Value => tryOr(() => JSON.parse(storage().getItem(key) ?? 'null') ?? initial, initial),
    write: (value: Value): void =>
      tryOr(() => (value === initial ? storage().removeItem(key) : storage().setItem(key, JSON.stringify(value)))),
  };
}

/** A store that outlives the page and is shared between tabs. */
export function kept<Value>(name: string, initial: Value): Store<Value> {
  const key = `sayso.${name}`;
  return once(key, () => {
    const { read, write } = slot(() => localStorage, key, initial);
    const store = createStore(read());
    store.subscribe(() => write(store.get()));
    addEventListener('storage', (event) => event.key === key && store.set(read()));
    return store;
  });
}

/** For what is being typed. Each tab has its own, and one that closes leaves it to the next tab that wants it. */
export function keptInTab<Value>(name: string, initial: Value): Store<Value> {
  const key = `sayso.${name}`;
  return once(key, () => {
    const [own, left] = [slot(() => sessionStorage, key, initial), slot(() => localStorage, key, initial)];
    const store = createStore(own.read());
    store.subscribe(() => own.write(store.get()));
    function takeBack(): void {
      if (JSON.stringify(left.read()) === JSON.stringify(store.get())) left.write(initial);
    }
    if (store.get() === initial) store.set(left.read());
    takeBack();
    addEventListener('pagehide', () => store.get() !== initial && left.write(store.get()));
    addEventListener('pageshow', takeBack);
    return store;
  });
}

/** What the last login link gave this browser, for the methods that ask for proof of the host's terminal. */
export const terminalProof = (): Store<string | null> => kept<string | null>('proof', null);
