import { confirm } from '@clack/prompts';
import type { Client } from '#client/client';
import { refuse, shortId } from '#protocol/index';
import { type GlobalFlags, hostCommand, localTime, note, print } from '#terminal/index';
import type { Proposal } from '../protocol.ts';
import { printDiff, printTable } from './print.ts';

const EXIT = { failed: 1, needsApproval: 4 };

export const list = hostCommand(async (client, flags) => {
  const { proposals } = await client.call('proposal.list', {});
  printTable(flags, {
    rows: proposals,
    cells: ({ digest, updatedAt, folder, state, say }) => [shortId(digest), localTime(updatedAt), folder, state, say],
    ifNone: 'There are no proposals.',
  });
  for (const { state, problem } of proposals) if (state === 'restore-failed' && problem) note(problem);
});

async function newest(client: Client, state?: Proposal['state']): Promise<string> {
  const [proposal] = (await client.call('proposal.list', { state })).proposals;
  if (!proposal) refuse(`There is no ${state ? `${state} ` : ''}proposal.`);
  return proposal.digest;
}

async function printProposal(
  flags: GlobalFlags,
  client: Client,
  which: { digest: string; path?: string },
): Promise<void> {
  const { proposal, diff } = await client.call('proposal.show', which);
  const { digest, folder, state, summary, problem } = proposal;
  const heading = [`Proposal ${digest}\nfor ${folder}, ${state}`, summary, problem].filter(Boolean).join('\n\n');
  print(flags, { ...proposal, diff }, heading);
  if (!flags.json) printDiff(diff);
}

export const show = hostCommand(async (client, flags, digest?: string, path?: string) =>
  printProposal(flags, client, { digest: digest ?? (await newest(client)), path }),
);

/** The digest of the newest proposal that can be applied or undone, once the user has seen it and agreed. */
async function agreed(flags: GlobalFlags, client: Client, action: 'apply' | 'undo'): Promise<string | undefined> {
  const digest = await newest(client, action === 'apply' ? 'pending' : 'applied');
  await printProposal(flags, client, { digest });
  if (flags.json || !process.stdin.isTTY) {
    note(`To approve it, run: sayso proposals ${action} ${shortId(digest)}`);
    process.exitCode = EXIT.needsApproval;
    return undefined;
  }
  const message = `${action === 'apply' ? 'Apply' : 'Undo'} these changes?`;
  return (await confirm({ message, initialValue: false })) === true ? digest : undefined;
}

const writing = (action: 'apply' | 'undo') =>
  hostCommand(async (client, flags, given?: string) => {
    const digest = given ?? (await agreed(flags, client, action));
    if (digest === undefined) return;
    const { done, say, proposal } = await client.call(`proposal.${action}`, { digest });
    const [, ...output] = done ? [] : (proposal.problem?.split('\n') ?? []);
    print(flags, { ...proposal, done, say }, [...output, say].join('\n'));
    if (!done) process.exitCode = EXIT.failed;
  });

export const apply = writing('apply');
export const undo = writing('undo');

export const discard = hostCommand(async (client, flags, digest: string) => {
  const { say } = await client.call('proposal.discard', { digest });
  print(flags, { digest, say }, say);
});
