import type { Locator, Page } from 'playwright-core';
import { ask } from '#client/ask';
import type { TurnRequest } from '#protocol/index';
import type { PREREQUISITES } from '#test/prerequisites';
import type { ServedHome } from './home.ts';

export interface Home extends ServedHome {
  /** 1 for the usual home, and 10 for the large one. */
  scale: number;
  /** Has this run after the last timing. */
  atEnd(close: () => unknown): void;
}

/** One thing that people do. An interface that has no way of its own makes `request`. */
export interface Use {
  request: string;
  /** What each interface has to show, so that no failure is timed. */
  shows: RegExp;
  /** Sets the scene before each timing. */
  before?(home: Home): Promise<unknown>;
  api?(home: Home): Promise<unknown>;
  cli?(home: Home): string[];
  /** A page's path. Opening it is timed, unless there is an `act` to do on it. */
  page?: string;
  /** The time runs from its last click, key or input. */
  act?(page: Page): Promise<unknown>;
}

/** The default export of a feature's `bench/tenfold.ts`. */
export interface Tenfold {
  needs?: keyof typeof PREREQUISITES;
  furnish?(home: Home): Promise<unknown>;
  uses: Record<string, Use>;
}

/** Makes a request that needs no model, and returns its reply. It throws unless each of its calls succeeds. */
export async function say({ client }: Home, text: string, call?: TurnRequest['call']): Promise<string> {
  const { reply, receipts, modelCalls } = await ask(client, { text, call });
  if (modelCalls > 0 || receipts.some(({ status }) => status !== 'succeeded'))
    throw new Error(`"${text}" got "${reply}".`);
  return reply;
}

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

export async function enter(field: Locator, text: string): Promise<void> {
  await field.fill(text);
  await field.press('Enter');
}
