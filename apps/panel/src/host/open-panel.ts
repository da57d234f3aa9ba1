import { overWebSocket } from '#client/browser';
import { type ConnectionState, createClient } from '#client/client';
import { deviceIdOf } from '#protocol/device-token';
import { createStore, type Panel, toolTitles } from '#ui/index.ts';
import { watchQuestions } from '../approvals/questions.ts';
import { createChat } from '../chat/chat.ts';
import { FEATURES } from '../features.ts';
import { followLanguageAndZone } from '../language.ts';
import { createVoice } from '../voice/voice.ts';

for (const [tool, title] of FEATURES.flatMap(({ tools = {} }) => Object.entries(tools))) toolTitles.set(tool, title);

/** Connects to the host and starts every feature. */
export function openPanel(token: string): Panel {
  const client = createClient({ connect: overWebSocket({ url: location.origin, token }) });
  const connection = createStore<ConnectionState | undefined>(undefined);
  client.on('connection', connection.set);
  const talkOnly = createStore(false);
  client.on('connection', (now) => now.state === 'open' && talkOnly.set(now.talkOnly === true));
  const questions = watchQuestions(client, talkOnly);
  const chat = createChat(client, questions, talkOnly);
  const voice = createVoice({ client, chat });
  const panel = { client, deviceId: deviceIdOf(token), connection, talkOnly, chat, voice, questions, close };
  const stops = [followLanguageAndZone(client), ...FEATURES.map(({ start }) => start?.(panel))];
  function close(): void {
    for (const stop of stops) stop?.();
    voice.stop();
    questions.stop();
    client.close();
  }
  return panel;
}
