import { type Connection, getStates, type StateChangedEvent } from 'home-assistant-js-websocket';
import { createQueue, untilAborted } from '#runtime/promises';
import { type Layout, layoutOf } from '../devices/layout.ts';
import type { State, States } from '../devices/state.ts';
import { readRegistries, readScripts } from './registries.ts';
import { type Account, CONNECT_MS, connect, hangUp, Unusable } from './socket.ts';

const REGISTRIES = ['entity', 'device', 'area', 'floor'];
const READ_MS = 20_000;

/** A home as it was last seen. */
export interface Home {
  layout: Layout;
  /** Of every entity, so that what a group or a scene holds can be judged. Only those in `layout` are named or changed. */
  states: States;
  scripts: Map<string, unknown>;
}

/** One connection, and the home that it follows. */
export interface Link extends Home {
  connection: Connection;
  /** Resolves once all that has happened in the home is known here. It rejects if the connection is dead. */
  catchUp(options?: { reread?: boolean }): Promise<void>;
  rereadScripts(): Promise<void>;
  /** Calls `listener` after each change of state, and when the connection is lost. Returns the way to stop. */
  watch(listener: () => void): () => void;
  close(): void;
}

interface Listeners {
  /** An exposed device's state has changed. */
  onState?(): void;
  /** Names, places or exposure may have changed, which `catchUp` reads. */
  onOutdated?(): void;
  onLost?(): void;
}

async function within<T>(ms: number, work: Promise<T>): Promise<T> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new Unusable('unreachable')), ms);
  return untilAborted(work, late.signal).finally(() => clearTimeout(timer));
}

const namingOf = (state?: State | null): string =>
  state ? `${state.attributes.friendly_name} ${state.attributes.device_class}` : '';

export async function openLink(account: Account, { onState, onOutdated, onLost }: Listeners = {}): Promise<Link> {
  const connection = await connect(account);
  const states = new Map<string, State>();
  const watchers = new Set<() => void>();
  const inTurn = createQueue();
  let isOutdated = true;

  function outdate(): void {
    isOutdated = true;
    onOutdated?.();
  }

  function note({ data: { entity_id: id, old_state: before, new_state: after } }: StateChangedEvent): void {
    if (after) states.set(id, after);
    else states.delete(id);
    if (namingOf(before) !== namingOf(after)) outdate();
    if (link.layout.byId.has(id)) onState?.();
    for (const watcher of watchers) watcher();
  }

  async function read(): Promise<void> {
    if (!isOutdated) return;
    isOutdated = false;
    const [described] = await Promise.all([readRegistries(connection, states), link.rereadScripts()]);
    link.layout = layoutOf(described);
  }

  async function follow(): Promise<void> {
    await connection.subscribeEvents(note, 'state_changed');
    // An event that has come meanwhile is no older than this list.
    for (const state of await getStates(connection))
      if (!states.has(state.entity_id)) states.set(state.entity_id, state);
    await Promise.all(REGISTRIES.map((name) => connection.subscribeEvents(outdate, `${name}_registry_updated`)));
    await inTurn(read);
  }

  const link: Link = {
    connection,
    states,
    layout: layoutOf({ floors: [], areas: [], devices: [] }),
    scripts: new Map(),
    async catchUp({ reread = false } = {}) {
      // Messages keep their order, so the answer comes after every earlier event.
      await within(CONNECT_MS, connection.ping());
      isOutdated ||= reread;
      await within(READ_MS, inTurn(read));
    },
    async rereadScripts() {
      link.scripts = await readScripts(connection, states);
    },
    watch(listener) {
      watchers.add(listener);
      return () => void watchers.delete(listener);
    },
    close: () => hangUp(connection),
  };
  connection.socket?.addEventListener('close', () => {
    for (const watcher of watchers) watcher();
    onLost?.();
  });
  await within(READ_MS, follow()).catch((error: unknown) => {
    link.close();
    throw error;
  });
  return link;
}
