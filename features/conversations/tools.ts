import { z } from 'zod';
import { type BuiltinTool, builtinTool, requireAccess, type Tool, type ToolOutput } from '#agent/index';
import { lock } from '#agent/tools/lock';
import type { Db } from '#db/database';
import { repliesIn } from '#language/replies';
import { oneLine } from '#language/sentence';
import { refuse } from '#protocol/index';
import {
  type Conversation,
  conversationAbout,
  conversationBefore,
  insertConversation,
  insertSession,
  latestInSession,
  makeCurrent,
  sessionNamed,
} from './store.ts';

const MAX_SESSION_CHARS = 60;
const MAX_TOPIC_CHARS = 200;

const say = repliesIn('features/conversations/language');

async function enter(db: Db, { id, sessionId }: Conversation, reply: string): Promise<ToolOutput> {
  await makeCurrent(db, id);
  return { say: reply, data: { conversationId: id, sessionId } };
}

const backTo = ({ title }: Conversation, language: string): string =>
  title ? say(language, 'back_to', { title: title.replace(/\s?[.?!]$/, '') }) : say(language, 'back');

/** It refuses in a private conversation: what is said next would be stored, and a misheard request must not cause that. */
const switching = <Input>({
  run,
  ...tool
}: Pick<BuiltinTool<Input>, 'name' | 'access' | 'description' | 'input' | 'run'>): Tool =>
  builtinTool({
    ...tool,
    sentence: { joins: 'never' },
    effect: 'change',
    run: async (input, context) => (context.isPrivate ? refuse(say(context.language, 'private')) : run(input, context)),
  });

const start = switching({
  name: 'conversation_new',
  access: 'anyone',

  description: 'Start a new conversation.',
  input: z.object({ session: z.string().nullish().describe('Only if the user names a session to start it in.') }),

  async run(input, { db, sessionId, language, device }) {
    const name = oneLine(input.session ?? '');
    const owner = device?.talkOnly ? device.id : undefined;
    if (!name) return enter(db, await insertConversation(db, sessionId, owner), say(language, 'started'));
    requireAccess({ device, language }, 'owner');
    if (name.length > MAX_SESSION_CHARS) refuse(say(language, 'long_name', { most: MAX_SESSION_CHARS }));
    await lock(db, 'sessions');
    const session = (await sessionNamed(db, name)) ?? (await insertSession(db, name));
    return enter(db, await insertConversation(db, session.id), say(language, 'started_in', session));
  },
});

const back = switching({
  name: 'conversation_back',

  description: 'Go back to the previous conversation.',
  input: z.object({}),

  async run(_input, { db, conversationId, language }) {
    const previous = (await conversationBefore(db, conversationId)) ?? refuse(say(language, 'none_earlier'));
    return enter(db, previous, backTo(previous, language));
  },
});

const toTopic = switching({
  name: 'conversation_switch',

  description: 'Switch to an earlier conversation about a topic.',
  input: z.object({ topic: z.string().trim().max(MAX_TOPIC_CHARS).describe('A few words of its topic or title.') }),

  async run({ topic }, { db, sessionId, conversationId, language }) {
    if (!topic) refuse(say(language, 'which'));
    const found =
      (await conversationAbout(db, { topic, language, sessionId, currentId: conversationId })) ??
      refuse(say(language, 'not_found', { topic }));
    return enter(db, found, found.id === conversationId ? say(language, 'already_there') : backTo(found, language));
  },
});

const toSession = switching({
  name: 'session_switch',

  description: 'Switch to a named session, such as "home" or "work".',
  input: z.object({ name: z.string().trim().min(1) }),

  async run({ name }, { db, language }) {
    const session = (await sessionNamed(db, name)) ?? refuse(say(language, 'no_session', { name }));
    const conversation = (await latestInSession(db, session.id)) ?? (await insertConversation(db, session.id));
    return enter(db, conversation, say(language, 'switched', session));
  },
});

export const conversationTools: Tool[] = [start, back, toTopic, toSession];
