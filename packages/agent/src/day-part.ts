import type { Db } from '#db/database';
import type { EffectiveSettings, Topic } from '#protocol/index';
import type { Scope } from './tools/tool.ts';

/** Who asks about the day. With no conversation, the answer is shown on a page and is not stored. */
export interface DayAsker
  extends Pick<Scope, 'now' | 'timeZone' | 'language' | 'device' | 'isPrivate'>,
    Partial<Pick<Scope, 'conversationId'>> {
  db: Db;
  settings: EffectiveSettings;
  /** A part that has several sources answers with what it has as soon as this fires. */
  signal: AbortSignal;
}

export interface DayItem {
  text: string;
  /** A time, a sender or a source. */
  label?: string;
  /** Only `http` or `https`. */
  link?: string;
}

export interface DayReport {
  items: DayItem[];
  /** How many there are, if `items` are only the first. */
  total?: number;
  /** The most items that are worth saying aloud. */
  most: number;
  /** Sentences that name the first `count` items. With none they are short, or empty if there is nothing to tell. */
  say(count: number): string;
  /** A sentence about a source that is missing or out of date. */
  caveat?: string;
  /** Its items and its caveat are outside text. */
  outside: boolean;
  /** Runs if some items will be said. What it returns joins the receipt's `forClients`, so that a follow-up can use it. */
  onSaid?(count: number): Promise<object>;
}

/** What a feature has to tell about the rest of today. A talk-only device gets it by the feature's `access`. */
export interface DayPart {
  /** It is stored, so it must never change. Parts with the same name are chosen together. */
  name: string;
  /** Lower ranks are told first. */
  rank: number;
  /** What people call it, with "|" between the names. The first is what Sayso calls it: "the news|the headlines". */
  called(language: string): string;
  /** The panel's heading, and what the panel says while the part is not set up. */
  title: string;
  setUp?: string;
  /** It changes when the part may have. */
  topic?: Topic;
  /** Undefined if it is not set up. It rejects if its source is down. */
  read(asker: DayAsker): Promise<DayReport | undefined>;
}
