import type { Command } from 'commander';
import type { Client } from '#client/client';
import type { Settings } from '#protocol/index';
import type { Environment } from './environment.ts';
import type { GlobalFlags } from './options.ts';

/** `missing` is for something that Sayso works without, or will fetch. Only a `problem` makes `sayso doctor` fail. */
export interface Finding {
  status: 'ok' | 'missing' | 'problem';
  detail: string;
}

/** A row of `sayso doctor`. */
export interface Check {
  name: string;
  /** It runs right after the host has answered, and is left out if the host has not. */
  needsHost?: boolean;
  /** A rejection is reported as a problem. With no finding there is no row. */
  run(environment: Environment, flags: GlobalFlags): Promise<Finding | undefined>;
}

export interface Announcement {
  id: string;
  kind: string;
  text: string;
}

/**
 * What a feature adds to the `sayso` command. Its `cli/index.ts` exports it. Even `sayso --help` loads that file, so it
 * imports its actions and checks dynamically.
 */
export interface CliFeature {
  commands?(sayso: Command): void;
  /** Adds `sayso setup NAME`, which connects its service. */
  setups?(setup: Command): void;
  checks?: Check[];
  /** Its announcements that no client has shown yet. `ask`, `chat` and `voice-turn` print them. */
  unseen?(client: Client): Promise<Announcement[]>;
  /** Gets the announcements that were just printed, of every kind, so that it can mark its own as seen. */
  acknowledge?(client: Client, shown: Announcement[]): Promise<void>;
  /** Runs as `sayso chat` starts. `alert` rings the bell and prints a line, at any time during the chat. */
  watch?(client: Client, alert: (text: string) => void): Promise<void>;
  /** The settings that `sayso eval` uses in place of the user's. */
  evalSettings?(settings: Settings): Partial<Settings>;
}
