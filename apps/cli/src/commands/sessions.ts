import { aside, hostCommand, localTime, print } from '#terminal/index';

const LISTED_CONVERSATIONS = 1000;
const SHOWN_CONVERSATIONS = 10;

export const sessions = hostCommand(async (client, flags) => {
  const { sessions } = await client.call('session.list', {});
  if (sessions.length === 0 && !flags.json) aside('There are no sessions yet.');
  for (const session of sessions) {
    const limit = flags.json ? LISTED_CONVERSATIONS : SHOWN_CONVERSATIONS;
    const { conversations } = await client.call('conversation.list', { session: session.name, limit });
    const lines = conversations.map(
      ({ id, activeAt, title }) => `  ${id}  ${localTime(activeAt)}  ${title ?? '(empty)'}`,
    );
    const more = session.conversations - conversations.length;
    if (more > 0) lines.push(`  and ${more} earlier, which --json lists`);
    print(flags, { ...session, conversations }, [session.name, ...lines].join('\n'));
  }
});
