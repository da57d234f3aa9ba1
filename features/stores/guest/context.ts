import { ask } from './ask.ts';

/** Ordered keys with JSON values. A call's writes are kept together if it returns, and dropped if it throws. */
export interface Data {
  get<T = unknown>(key: string): T | undefined;
  set(key: string, value: unknown): void;
  delete(key: string): void;
  /** The entries whose keys begin with `prefix`, in order. `after` is the last key of the page before. */
  list<T = unknown>(
    prefix?: string,
    options?: { limit?: number; reverse?: boolean; after?: string },
  ): { key: string; value: T }[];
}

export interface Conversation {
  id: string;
  session: string;
  title: string | null;
  turns: number;
  activeAt: string;
  /** The one that the call came from, or else the latest. */
  current: boolean;
  /** After a search, the words that matched. */
  excerpt?: string;
}

export interface Fetched {
  status: number;
  ok: boolean;
  headers: Record<string, string>;
  text(): string;
  json<T = unknown>(): T;
}

/** All that a Store can reach. Every method returns its answer directly, so `await` is allowed but never needed. */
export interface Context {
  data: Data;
  /** From store.json, with the values that were set when the Store joined start-up. */
  parameters: Record<string, string | number | boolean>;
  /** The user's date, as YYYY-MM-DD. `Date` is in their time zone too. */
  today: string;
  /** A name's words for comparing, so that "Read 20 pages" equals "read twenty pages". It takes 200 characters. */
  words(name: string): string[];
  /** Sends a value to the Store's open panels at once. */
  emit(value: unknown): void;
  /** Grant: `fetch`, which names the hosts. */
  fetch(url: string, options?: { method?: string; headers?: Record<string, string>; body?: string }): Fetched;
  /** Grant: `memory`. */
  memory: { search(text: string, options?: { limit?: number }): { text: string; kind: string; at: string }[] };
  /** Grant: `panels`. */
  panel: { open(): void; close(): void };
  turns: {
    /** Grant: `submit`. It does not wait for the reply. */
    submit(text: string): { turnId: string };
    /** Grant: `turns`. */
    running(): { turnId: string; conversationId: string; request: string }[];
    cancel(turnId: string): void;
  };
  /** Grant: `sessions`, which one Store holds at a time. */
  sessions: {
    list(): { name: string; conversations: number; activeAt: string }[];
    /** The latest first. `search` looks in titles and messages. */
    conversations(options?: { session?: string; search?: string; limit?: number }): Conversation[];
    rename(session: string, name: string): void;
    renameConversation(conversationId: string, title: string): void;
    /** A session that is new is made. */
    switch(target: { session?: string; conversationId?: string; new?: boolean }): { conversationId: string };
  };
}

export const data: Data = {
  get: (key) => ask('data.get', { key }),
  set: (key, value) => ask('data.set', { key, json: JSON.stringify(value) }),
  delete: (key) => ask('data.delete', { key }),
  list: (prefix, options) => ask('data.list', { prefix, ...options }),
};

export function contextWith(parameters: Context['parameters']): Context {
  const now = new Date();
  return {
    data,
    parameters,
    today: new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10),
    words: (name) => ask('words', { name }),
    emit: (value) => ask('emit', { value }),
    fetch(url, options) {
      const { body, ...head } = ask<Pick<Fetched, 'status' | 'headers'> & { body: string }>('fetch', {
        ...options,
        url,
      });
      return { ...head, ok: head.status >= 200 && head.status < 300, text: () => body, json: () => JSON.parse(body) };
    },
    memory: { search: (text, options) => ask('memory.search', { ...options, text }) },
    panel: { open: () => ask('panel.open'), close: () => ask('panel.close') },
    turns: {
      submit: (text) => ask('turns.submit', { text }),
      running: () => ask('turns.running'),
      cancel: (turnId) => ask('turns.cancel', { turnId }),
    },
    sessions: {
      list: () => ask('sessions.list'),
      conversations: (options) => ask('sessions.conversations', options),
      rename: (session, name) => ask('sessions.rename', { session, name }),
      renameConversation: (conversationId, title) => ask('sessions.renameConversation', { conversationId, title }),
      switch: (target) => ask('sessions.switch', target),
    },
  };
}
