import type { ReactNode } from 'react';
import { Field } from '#ui/index.ts';
import type { EditedEntry } from '../protocol.ts';
import { linesOf, pairsOf } from './lines.ts';

const TRUST = { '': 'Ask before every tool', trusted: 'Run tools that it marks read-only' };

/** A server's entry, as the texts of a form. */
export type Typed = Record<'command' | 'args' | 'env' | 'url' | 'headers' | 'trust', string> & {
  kind: 'command' | 'url';
};

export function typedOf({
  command = '',
  args = [],
  env = {},
  url = '',
  headers = {},
  trustReadOnly,
}: EditedEntry): Typed {
  const lines = (pairs: Record<string, string>, separator: string): string =>
    Object.entries(pairs)
      .map((pair) => pair.join(separator))
      .join('\n');
  return {
    kind: url ? 'url' : 'command',
    command,
    args: args.join('\n'),
    env: lines(env, '='),
    url,
    headers: lines(headers, ': '),
    trust: trustReadOnly ? 'trusted' : '',
  };
}

export function entryOf({ kind, command, args, env, url, headers, trust }: Typed): EditedEntry {
  const link =
    kind === 'command'
      ? { command: command.trim(), args: linesOf(args), env: pairsOf(env, '=') }
      : { url: url.trim(), headers: pairsOf(headers, ':') };
  return { ...link, trustReadOnly: trust !== '' };
}

export function ServerFields({ typed, onTyped }: { typed: Typed; onTyped(typed: Typed): void }): ReactNode {
  const bound = (field: Exclude<keyof Typed, 'kind'>) => ({
    value: typed[field],
    onValue: (value: string) => onTyped({ ...typed, [field]: value }),
  });
  return (
    <>
      {typed.kind === 'command' ? (
        <>
          <Field
            label="Program"
            hint="Such as npx, or a whole command line. It runs on the host, as you."
            required
            {...bound('command')}
          />
          <Field label="Arguments" hint="One on each line, with no quotes." lines={3} {...bound('args')} />
          <Field label="Environment" hint="NAME=value on each line." lines={3} {...bound('env')} />
        </>
      ) : (
        <>
          <Field label="Address" inputMode="url" required {...bound('url')} />
          <Field label="Headers" hint="Name: value on each line. OAuth needs none." lines={3} {...bound('headers')} />
        </>
      )}
      <Field label="Approval" hint="Sayso cannot check a server’s marks." choices={TRUST} {...bound('trust')} />
    </>
  );
}
