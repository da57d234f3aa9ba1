import type { ReactNode } from 'react';
import { Field, phrase, t, translated } from '#ui/index.ts';
import type { EditedEntry } from '../protocol.ts';
import { linesOf, pairsOf } from './lines.ts';

const TRUST = { '': phrase('Ask before every tool'), trusted: phrase('Run tools that it marks read-only') };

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
            label={t('Program')}
            hint={t('Such as npx, or a whole command line. It runs on the host, as you.')}
            required
            {...bound('command')}
          />
          <Field label={t('Arguments')} hint={t('One on each line, with no quotes.')} lines={3} {...bound('args')} />
          <Field label={t('Environment')} hint={t('NAME=value on each line.')} lines={3} {...bound('env')} />
        </>
      ) : (
        <>
          <Field label={t('Address')} inputMode="url" required {...bound('url')} />
          <Field
            label={t('Headers')}
            hint={t('Name: value on each line. OAuth needs none.')}
            lines={3}
            {...bound('headers')}
          />
        </>
      )}
      <Field
        label={t('Approval')}
        hint={t('Sayso cannot check a server’s marks.')}
        choices={translated(TRUST)}
        {...bound('trust')}
      />
    </>
  );
}
