import type { Client } from '#client/client';
import type { Result, TurnResult } from '#protocol/index';
import { aside, hostCommand, invalidFlag, localTime, print, type TargetFlags } from '#terminal/index';
import { receiptLine } from '#terminal/turn-output';

const PAGE_TURNS = 500;

type Flags = TargetFlags & { limit?: string };

async function turnsOf(client: Client, flags: Flags): Promise<TurnResult[]> {
  const wanted = Number(flags.limit ?? Infinity);
  if (!/^[1-9]\d*$/.test(flags.limit ?? '1')) {
    throw invalidFlag('limit', flags.limit, 'a whole number above 0');
  }
  const turns: TurnResult[] = [];
  let next: { conversationId?: string; before?: number } | undefined = { conversationId: flags.conversation };
  while (next && turns.length < wanted) {
    const limit = Math.min(PAGE_TURNS, wanted - turns.length);
    const page: Result<'conversation.turns'> = await client.call('conversation.turns', {
      ...next,
      session: flags.session,
      limit,
    });
    turns.unshift(...page.turns);
    next =
      page.conversationId && page.earlier ? { conversationId: page.conversationId, before: page.earlier } : undefined;
  }
  if (turns.length === 0 && !flags.json) aside('Nothing has been said in this conversation.');
  return turns;
}

export const history = hostCommand(async (client, flags: Flags) => {
  for (const { transcript, reply, heard, status, error, turnId, conversationId, at } of await turnsOf(client, flags)) {
    const about = { turnId, conversationId, status, at };
    if (transcript) print(flags, { role: 'user', text: transcript, ...about }, `you:   ${transcript}`);
    const text = reply.slice(0, heard);
    const interrupted = heard !== undefined;
    if (reply)
      print(
        flags,
        { role: 'assistant', text, interrupted, ...about },
        `sayso: ${text}${interrupted ? ' [interrupted]' : ''}`,
      );
    else if (!flags.json) print(flags, {}, `       [${error?.message ?? status}]`);
  }
});

export const receipts = hostCommand(async (client, flags: Flags) => {
  for (const receipt of (await turnsOf(client, flags)).flatMap((turn) => turn.receipts)) {
    print(flags, receipt, `${localTime(receipt.at)}  ${receiptLine(receipt)}  ${receipt.say}`);
  }
});

const LISTED_CONVERSATIONS = 1000;
const SHOWN_CONVERSATIONS = 10;

export const sessions = hostCommand(async (client, flags) => {
  const { sessions } = await client.call('session.list', {});
  if (sessions.length === 0 && !flags.json) aside('There are no sessions yet.');
  for (const session of sessions) {
    const limit = flags.json ? LISTED_CONVERSATIONS : SHOWN_CONVERSATIONS;
    const { conversations } = await client.call('conversation.list', { session: session.name, limit });
    const lines = conversations.map(
      ({ id, activeAt, title }) => `  ${id}  ${localTime(activeAt)}  ${title ?? '(untitled)'}`,
    );
    const more = session.conversations - conversations.length;
    if (more > 0) lines.push(`  and ${more} earlier, which --json lists`);
    print(flags, { ...session, conversations }, [session.name, ...lines].join('\n'));
  }
});
