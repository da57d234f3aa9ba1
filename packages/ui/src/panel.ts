import { createContext, use } from 'react';
import { overWebSocket } from '#client/browser';
import { type Client, type ConnectionState, createClient } from '#client/client';
import { type KnownTimer, watchTimers } from '#features/timers/panel/watch-timers';
import { type Question, watchQuestions } from '../../../apps/panel/src/approvals/questions.ts';
import { type Chat, createChat } from '../../../apps/panel/src/chat/chat.ts';
import { createVoice, type Voice } from '../../../apps/panel/src/voice/voice.ts';
import { notifyOfEvents } from './notify.ts';
import { createStore, type Store } from './store.ts';

/** All that lasts from login to logout, whichever page is shown. */
export interface Panel {
  client: Client;
  /** Undefined until the first attempt to connect has ended. */
  connection: Store<ConnectionState | undefined>;
  chat: Chat;
  voice: Voice;
  timers: Store<KnownTimer[]>;
  questions: Store<Question[]>;
  close(): void;
}

export function openPanel(token: string): Panel {
  const client = createClient({ connect: overWebSocket({ url: location.origin, token }) });
  const connection = createStore<ConnectionState | undefined>(undefined);
  client.on('connection', connection.set);
  const questions = watchQuestions(client);
  const chat = createChat(client, questions);
  notifyOfEvents(client);
  const voice = createVoice({ client, chat });
  function close(): void {
    voice.stop();
    questions.stop();
    client.close();
  }
  return { client, connection, chat, voice, timers: watchTimers(client), questions, close };
}

export const PanelContext = createContext<Panel | undefined>(undefined);

export const usePanel = (): Panel => use(PanelContext) as Panel;
