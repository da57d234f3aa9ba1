import type { ImapFlow } from 'imapflow';
import type { ExternalTool, Needs, Scope } from '#agent/index';
import { refuse } from '#protocol/index';
import type { Account } from './account.ts';
import { isSame } from './addresses.ts';
import { orRefusing } from './failures.ts';
import type { Focuses } from './focus.ts';
import type { Connections } from './imap/connections.ts';
import { say } from './say.ts';

/** What the tools work with. */
export interface Post extends Needs<'contacts' | 'evidence'> {
  accounts(): Account[];
  connections: Connections;
  focuses: Focuses;
}

export type Caller = Scope & { signal: AbortSignal };

export function accountsFor(post: Post, language: string): [Account, ...Account[]] {
  const [first, ...others] = post.accounts();
  return first ? [first, ...others] : refuse(say(language, 'not_connected'));
}

/** By its name or address. With neither, it is the first. */
export function accountNamed(post: Post, name: string | undefined, language: string): Account {
  const all = accountsFor(post, language);
  const found = name
    ? (all.find((one) => isSame(one.name, name)) ?? all.find((one) => isSame(one.address, name)))
    : all[0];
  return found ?? refuse(say(language, 'no_account', { name }));
}

/** For work that only reads, so that a failure is a refusal. */
export const reading = <T>(
  post: Post,
  account: string,
  caller: Caller,
  work: (imap: ImapFlow) => Promise<T>,
): Promise<T> =>
  orRefusing(caller.language, () =>
    post.connections.use(accountNamed(post, account, caller.language), caller.signal, work),
  );

/** A tool as it is declared, which may only be completed and run once an account is connected. */
export function mailTool<Input>(post: Post, tool: Omit<ExternalTool<Input>, 'kind'>): ExternalTool<Input> {
  const { complete, run } = tool;
  const connected =
    <Context extends Caller, Result>(work: (input: Input, context: Context) => Promise<Result>) =>
    async (input: Input, context: Context): Promise<Result> => {
      accountsFor(post, context.language);
      return work(input, context);
    };
  return { ...tool, kind: 'external', complete: complete && connected(complete), run: connected(run) };
}
