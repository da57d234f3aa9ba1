import type { ReadingContext, ToolCall } from '#agent/index';

/** One occurrence of an event. Its title and place are outside text. */
export interface CalendarEvent {
  /** Names this occurrence, also after it or its series has moved. */
  id: string;
  /** Empty if it has none. */
  title: string;
  location: string;
  /** The name of its calendar. */
  calendar: string;
  /** An all-day event runs from midnight to midnight in the zone that was asked for. */
  start: Date;
  end: Date;
  isAllDay: boolean;
  /** It keeps the user from being free. */
  isBusy: boolean;
}

/** An account whose copy may be out of date. */
export interface StaleCopy {
  account: string;
  /** When it was last read whole. Null if it never was. */
  syncedAt: Date | null;
}

interface Moment {
  now: Date;
  timeZone: string;
}

/** It reads a copy in memory, and never waits for a server or for the database once it is loaded. */
export interface Calendar {
  isConnected(): boolean;
  /** The id of the event that the last exchange was about. */
  justMentioned(context: ReadingContext): string | undefined;
  /** Whether the speaker has an event of this name. */
  hasEvent(what: string, context: ReadingContext): Promise<boolean>;
  /** The one occurrence that a call's `what`, `when`, `next` or `id` means. Otherwise it refuses, or asks with the call pending. */
  choose(call: ToolCall, listener: Moment & { language: string }): Promise<CalendarEvent & { repeats: boolean }>;
  /** Where an event is now. Null if it is gone, and undefined if it may be in a calendar that has not been read. */
  locate(id: string, timeZone: string): Promise<CalendarEvent | null | undefined>;
}

/** Its texts are outside text. */
export interface Contact {
  name: string;
  nicknames: string[];
  /** At least one, with the preferred one first. `label` is "work", "home" or empty. */
  emails: { address: string; label: string }[];
}

/** The address books of the connected accounts, from a copy in memory. */
export interface Contacts {
  /** Those whose name or nickname has every one of these words, in any case and with or without accents. */
  named(words: string): Promise<Contact[]>;
  withAddress(address: string): Promise<Contact | undefined>;
}

declare module '#agent/services' {
  interface Services {
    calendar: Calendar;
    contacts: Contacts;
  }
}
