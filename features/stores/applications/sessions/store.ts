import { action, type Context, type Conversation, defineStore, query, s } from 'sayso/store';

const SPOKEN = 5;

const name = s.string().min(1).max(100);
const conversationId = s.string().describe('From a list or a search');

const titleOf = ({ title }: Conversation): string => title ?? 'Untitled';

function counted(names: string[], noun: string): string {
  if (names.length === 0) return `No ${noun}s.`;
  const more = names.length > SPOKEN ? ', and more' : '';
  return `${names.length} ${noun}${names.length > 1 ? 's' : ''}: ${names.slice(0, SPOKEN).join(', ')}${more}.`;
}

function currentConversation({ sessions }: Context): Conversation {
  const found = sessions.conversations().find(({ current }) => current);
  if (!found) throw new Error("I can't see this conversation.");
  return found;
}

function listed({ sessions, parameters }: Context, filter: { session?: string; search?: string; limit?: number }) {
  const limit = filter.limit ?? Number(parameters.shown);
  const found = sessions.conversations({ ...filter, limit });
  const conversations = found.filter(({ turns, current }) => turns > 0 || current);
  const titles = conversations.map((conversation) => `"${titleOf(conversation)}"`);
  return { say: counted(titles, 'conversation'), conversations, hasMore: found.length === limit };
}

const limit = s.number().int().min(1).max(200).optional();

export default defineStore({
  functions: {
    list: query({
      description: 'List the sessions, the latest first',
      phrases: [
        'list my sessions',
        'what sessions do i have',
        'what are my sessions',
        'welche sitzungen habe ich',
        'cuáles son mis sesiones',
        'quelles sont mes sessions',
      ],
      run(_input, { sessions }) {
        const all = sessions.list();
        const names = all.map((session) => session.name);
        return { say: counted(names, 'session'), sessions: all };
      },
    }),

    conversations: query({
      description: 'List the conversations of one session or of all, the latest first',
      input: { session: name.optional(), limit },
      phrases: [
        'list my conversations',
        'list my recent conversations',
        'was sind meine letzten gespräche',
        'cuáles son mis conversaciones',
        'quelles sont mes conversations',
      ],
      run: (input, context) => listed(context, input),
    }),

    search: query({
      description: 'Find conversations in every session by words in their titles or messages',
      input: { words: s.string().min(1).max(200), limit },
      phrases: [
        'search my conversations for {words}',
        'search my chats for {words}',
        'suche in meinen gesprächen nach {words}',
        'busca {words} en mis conversaciones',
        'cherche {words} dans mes conversations',
      ],
      run: (input, context) => listed(context, { search: input.words, limit: input.limit }),
    }),

    rename: action({
      description: 'Rename a session',
      input: { session: name.optional().describe('Leave it out for the current one'), name },
      phrases: [
        'rename this session to {name}',
        'rename the {session} session to {name}',
        'benenne diese sitzung in {name} um',
        'cambia el nombre de esta sesión a {name}',
        'renomme cette session en {name}',
      ],
      run(input, context) {
        const session = input.session ?? currentConversation(context).session;
        context.sessions.rename(session, input.name);
        return { say: `The ${session} session is now called ${input.name}.` };
      },
    }),

    retitle: action({
      description: 'Rename a conversation',
      input: { conversationId: conversationId.optional().describe('Leave it out for the current one'), title: name },
      phrases: [
        'rename this conversation to {title}',
        'rename this chat to {title}',
        'call this conversation {title}',
        'benenne dieses gespräch in {title} um',
        'cambia el nombre de esta conversación a {title}',
        'renomme cette conversation en {title}',
      ],
      run(input, context) {
        context.sessions.renameConversation(input.conversationId ?? currentConversation(context).id, input.title);
        return { say: `Renamed ${input.conversationId ? 'a' : 'this'} conversation to "${input.title}".` };
      },
    }),

    open: action({
      description: 'Switch to a conversation',
      input: { conversationId },
      // It says nothing, so that browsing leaves no notes in the conversations.
      run: (input, { sessions }) => sessions.switch(input),
    }),

    start: action({
      description: 'Start a conversation in a session, which is made if it is new',
      input: { session: name },
      tool: false,
      run: ({ session }, { sessions }) => sessions.switch({ session, new: true }),
    }),
  },
});
