import type { ComponentType, ReactNode } from 'react';
import type { Client } from '#client/client';
import type { Receipt, SettingName } from '#protocol/index';
import type { ShownTurn } from './chat.ts';
import type { IconName } from './icon.tsx';
import type { Panel } from './panel.ts';

/**
 * What a feature adds to the web panel, exported from its `panel/index.ts`. Where several features fill the same slot,
 * they appear in the order of `apps/panel/src/features.ts`. Each text here is a `phrase`, which the shell translates.
 */
export interface PanelFeature {
  /**
   * Runs at login, to follow events whichever page is shown. The function that it returns runs at logout. The client is
   * closed then, so its listeners need not be removed.
   */
  start?(panel: Panel): () => void;
  pages?: PageEntry[];
  /** Shown above every page. */
  Banner?: ComponentType;
  /** `AnnouncementBanner`s for the log above every page, which a screen reader reads as it grows. */
  Announcements?: ComponentType;
  /** Shown beside every page's title. */
  HeaderActions?: ComponentType;
  /** Shown beside the conversation, or above it on a narrow screen. */
  Dock?: ComponentType<{ side: 'beside' | 'above' }>;
  /** Requests to try in an empty conversation. Each must work without a language model, in every language. */
  suggestions?: { topic: string; text: string }[];
  /** What each of its tools does, in a few words, for receipts, questions and routines. */
  tools?: Record<string, string>;
  /** Arguments of those tools that hold ids and the like. A question shows them only in the exact call. */
  internalArguments?: string[];
  /** Shown under each reply. It draws nothing for a turn that is not this feature's. */
  UnderReply?: ComponentType<{ turn: ShownTurn }>;
  /** Shown beside each receipt in the conversation. */
  ReceiptAction?: ComponentType<{ receipt: Receipt }>;
  /** A React hook, which the conversation page calls on every render. */
  useAttachment?(conversationId: string | undefined): Attachment;
  settingsGroups?: SettingsGroup[];
  /** Shown on the Settings page, below the forms. */
  SettingsSection?: ComponentType;
  /** Offered on the first visit as something to connect: on the page at `path`, or else with its `SettingsSection`. */
  connects?: { title: string; about: string; path?: string };
}

export interface PageEntry {
  /** The page is at `#/PATH`. Whatever follows in `#/PATH/ITEM` is passed to `View` as `item`. */
  path: string;
  label: string;
  icon: IconName;
  /** The sidebar's group that holds the page. Without one, it is listed at the top level. */
  group?: 'Knowledge' | 'Work';
  /** A higher number is listed later in its group. The default is 0. */
  order?: number;
  /** Shown after the label in the sidebar. */
  Badge?: ComponentType;
  View: ComponentType<{ item?: string }>;
}

/** A way to add something other than text to the conversation. */
export interface Attachment {
  /** Shown in the composer. */
  button: ReactNode;
  /** Shown above the composer. */
  status: ReactNode;
  /** While this is true, no request can be sent. */
  busy: boolean;
}

/** One form on the Settings page. */
export interface SettingsGroup {
  title: string;
  about: string;
  fields: SettingsField[];
}

/** What is to be said of a value that may be saved: a `doubt` if it could not be checked. */
export interface Checked {
  note?: string;
  doubt?: string;
}

export interface SettingsField {
  name: SettingName;
  label: string;
  hint: string;
  choices?: Record<string, string>;
  /** Lets a value outside the `choices` be typed, in a field with this label. */
  other?: string;
  /** Tries a new value before it is saved, and rejects one that cannot work. */
  check?(value: string, client: Client): Promise<Checked>;
  /** The field is shown only while this returns true. `value` reads the form's other values. */
  when?(value: (name: SettingName) => string): boolean;
}
