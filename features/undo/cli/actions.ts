import { shortId, usageError } from '#protocol/index';
import { answerAtTerminal } from '#terminal/answer-at-terminal';
import { conversing } from '#terminal/conversing';
import { aside, byPrefix, hostCommand, interruptSignal, localTime, print, type TargetFlags } from '#terminal/index';

type Flags = TargetFlags & { list?: boolean; id?: string };

export const undo = hostCommand(async (client, flags: Flags, words: string[]) => {
  const what = words.join(' ').trim();
  if (what && (flags.list || flags.id !== undefined))
    throw usageError('Give words, --id or --list, and only one of them.');
  const target = { session: flags.session, conversationId: flags.conversation };
  const { changes, last } = await client.call('undo.list', target);
  if (flags.list) {
    if (changes.length === 0 && !flags.json) aside('There is nothing to undo.');
    for (const change of changes) print(flags, change, `${shortId(change.id)}  ${localTime(change.at)}  ${change.say}`);
    return;
  }
  const named = what ? { tool: 'undo', arguments: { what } } : last;
  const { call = named } =
    flags.id === undefined ? {} : byPrefix(changes, flags.id, { noun: 'change', listedBy: 'sayso undo --list' });
  const [say, signal] = [conversing(client, flags), interruptSignal()];
  await answerAtTerminal(await say({ text: `Undo ${what}`, call }, { signal }), { say, flags, signal });
});
