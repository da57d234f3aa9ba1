import type { ColumnType, Generated, Kysely } from 'kysely';

/** A `jsonb` column: read as `T`, written with `json()`. */
export type Json<T> = ColumnType<T, string, string>;

/** The tables that every package refers to. A package adds its own by augmenting this interface. */
export interface Tables {
  sessions: { id: string; name: string; createdAt: Generated<Date> };
  conversations: {
    id: string;
    sessionId: string;
    title: string | null;
    private: Generated<boolean>;
    deviceId: string | null;
    head: Generated<number>;
    createdAt: Generated<Date>;
    activeAt: Generated<Date>;
  };
  messages: {
    id: string;
    position: Generated<number>;
    sessionId: string;
    conversationId: string;
    turnId: string | null;
    role: 'user' | 'assistant';
    text: string;
    heard: number | null;
    outside: Generated<boolean>;
    at: Generated<Date>;
  };
}

/** The database or a transaction on it. Names are camelCase here and snake_case in SQL. */
export type Db = Kysely<Tables>;
