import { z } from 'zod';
import { type BuiltinTool, builtinTool, type Tool, type ToolOutput } from '#agent/index';
import { lock } from '#agent/tools/lock';
import type { Db } from '#db/database';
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

async function enter(db: Db, { id, sessionId }: Conversation, say: string): Promise<ToolOutput> {
  await makeCurrent(db, id);
  return { say, data: { conversationId: id, sessionId } };
}

const backTo = ({ title }: Conversation): string =>
  title ? `Back to "${title.replace(/[.?!]$/, '')}".` : 'Back to the previous conversation.';

/** It refuses in a private conversation: what is said next would be stored, and a misheard request must not cause that. */
const switching = <Input>({ run, ...tool }: Pick<BuiltinTool<Input>, 'name' | 'description' | 'input' | 'run'>): Tool =>
  builtinTool({
    ...tool,
    sentence: { joins: 'never' },
    effect: 'change',
    run: async (input, context) =>
      context.isPrivate
        ? refuse('This conversation is private, so I stay in it. Close it to go elsewhere.')
        : run(input, context),
  });

const start = switching({
  name: 'conversation_new',

  description: 'Start a new conversation.',
  input: z.object({ session: z.string().nullish().describe('Only if the user names a session to start it in.') }),

  async run(input, { db, sessionId }) {
    const name = oneLine(input.session ?? '');
    if (!name) return enter(db, await insertConversation(db, sessionId), 'Started a new conversation.');
    if (name.length > MAX_SESSION_CHARS) refuse(`A session's name can have ${MAX_SESSION_CHARS} characters at most.`);
    await lock(db, 'sessions');
    const session = (await sessionNamed(db, name)) ?? (await insertSession(db, name));
    return enter(
      db,
      await insertConversation(db, session.id),
      `Started a new conversation in the ${session.name} session.`,
    );
  },
});

const back = switching({
  name: 'conversation_back',

  description: 'Go back to the previous conversation.',
  input: z.object({}),

  async run(_input, { db, conversationId }) {
    const previous = (await conversationBefore(db, conversationId)) ?? refuse('There is no earlier conversation.');
    return enter(db, previous, backTo(previous));
  },
});

const toTopic = switching({
  name: 'conversation_switch',

  description: 'Switch to an earlier conversation about a topic.',
  input: z.object({ topic: z.string().trim().max(MAX_TOPIC_CHARS).describe('A few words of its topic or title.') }),

  async run({ topic }, { db, sessionId, conversationId }) {
    if (!topic) refuse('Which conversation?');
    const found =
      (await conversationAbout(db, { topic, sessionId, currentId: conversationId })) ??
      refuse(`I can't find another conversation about ${topic} in this session.`);
    return enter(db, found, found.id === conversationId ? "We're in that conversation now." : backTo(found));
  },
});

const toSession = switching({
  name: 'session_switch',

  description: 'Switch to a named session, such as "home" or "work".',
  input: z.object({ name: z.string().trim().min(1) }),

  async run({ name }, { db }) {
    const session =
      (await sessionNamed(db, name)) ??
      refuse(`There's no session called ${name}. To make one, say "start a session called ${name}".`);
    const conversation = (await latestInSession(db, session.id)) ?? (await insertConversation(db, session.id));
    return enter(db, conversation, `Switched to the ${session.name} session.`);
  },
});

export const conversationTools: Tool[] = [start, back, toTopic, toSession];
