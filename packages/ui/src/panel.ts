import { createContext, use } from 'react';
import type { Client, ConnectionState } from '#client/client';
import type { Result } from '#protocol/index';
import type { Chat } from './chat.ts';
import type { Store } from './store.ts';
import type { Voice } from './voice.ts';

export type Question = Result<'question.list'>['questions'][number];

/** The state that lasts from login to logout, whichever page is shown. */
export interface Panel {
  client: Client;
  /** Undefined when this browser was given the host's own token. */
  deviceId: string | undefined;
  /** Undefined until the first attempt to connect has ended. */
  connection: Store<ConnectionState | undefined>;
  /** The host lets this browser make requests, and nothing else. */
  talkOnly: Store<boolean>;
  chat: Chat;
  voice: Voice;
  /** The approvals and other questions that wait for the user, in every conversation. */
  questions: Store<Question[]>;
  close(): void;
}

export const PanelContext = createContext<Panel | undefined>(undefined);

export const usePanel = (): Panel => use(PanelContext) as Panel;
