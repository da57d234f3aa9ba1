import { refuse, usageError } from '#protocol/index';
import { sha256 } from '#runtime/sha256';
import { respelled } from './entry.ts';
import type { EditedEntry } from './protocol.ts';
import { SECRET_NAME } from './secrets.ts';

// An entry is edited without its keys leaving the host: a numbered mark stands in for whatever could be one.

const MARK = /\[saved-(\d+)\]/g;
/** A flag, a package's name or a path: short runs of letters or of digits, with punctuation between them. */
const PLAIN = /^(?:(?:\p{Lu}?\p{Ll}{1,24}\d?|\p{Lu}{1,8}|\d{1,5})(?![\p{L}\d])|[-@~./_: ])*$/u;

type Written = Record<string, unknown>;

function masked(written: Written): { entry: EditedEntry; hidden: string[] } {
  const hidden: string[] = [];
  const hide = (value: unknown): string => `[saved-${hidden.push(String(value))}]`;
  const ifPlain = (text: string): string => (PLAIN.test(text) ? text : hide(text));
  const hideValues = (record: unknown): Record<string, string> =>
    Object.fromEntries(Object.entries(Object(record)).map(([name, value]) => [name, hide(value)]));
  function argument(text: string, index: number, all: string[]): string {
    const [, flag, value = ''] = /^(-[\w-]+)=(.*)$/s.exec(text) ?? [];
    if (flag) return `${flag}=${SECRET_NAME.test(flag) ? hide(value) : ifPlain(value)}`;
    const before = all[index - 1] ?? '';
    const followsSecretFlag = /^-[\w-]+$/.test(before) && SECRET_NAME.test(before);
    return followsSecretFlag || /:.*[@ ]/.test(text) ? hide(text) : ifPlain(text);
  }
  function address(url: string): string {
    const [, origin, path = '', query] = /^(https?:\/\/[^/?@]*)(\/[^?]*)?(?:\?(.*))?$/s.exec(url) ?? [];
    return origin ? origin + path.split('/').map(ifPlain).join('/') + (query ? `?${hide(query)}` : '') : hide(url);
  }

  const { command, args, env, url = written.serverUrl, headers, trustReadOnly } = written;
  const link = url
    ? { url: address(String(url)), headers: hideValues(headers) }
    : {
        command: String(command ?? '')
          .split(' ')
          .map(argument)
          .join(' '),
        args: [args ?? []].flat().map(String).map(argument),
        env: hideValues(env),
      };
  return { entry: { ...link, trustReadOnly: trustReadOnly === true }, hidden };
}

const writtenOf = (stored: unknown): Written => Object(respelled(stored));
const revisionOf = (entry: EditedEntry): string => sha256(JSON.stringify(entry));

/** An entry of `mcp.json`, as a form shows it. */
export function forEditing(stored: unknown): { entry: EditedEntry; revision: string } {
  const { entry } = masked(writtenOf(stored));
  return { entry, revision: revisionOf(entry) };
}

/** The entry after an edit. The fields that a form does not show stay, and no saved key goes to another site. */
export function afterEditing(
  stored: unknown,
  { entry: edited, replaces }: { entry: EditedEntry; replaces: string },
): Written {
  const written = writtenOf(stored);
  const { entry: before, hidden } = masked(written);
  if (revisionOf(before) !== replaces)
    refuse('This server was changed after you opened it. Cancel, and edit it again.');
  function saved(_mark: string, number: string): string {
    const value = hidden[Number(number) - 1];
    if (value === undefined) throw usageError(`Nothing is saved as [saved-${number}]. Type the value in its place.`);
    return value;
  }
  const text = JSON.stringify(edited);
  const filled: EditedEntry = JSON.parse(text, (_, value) =>
    typeof value === 'string' ? value.replace(MARK, saved) : value,
  );
  const siteOf = (url: unknown): unknown => url && (URL.parse(String(url))?.origin ?? url);
  const hasMoved = siteOf(filled.url) !== siteOf(written.url ?? written.serverUrl);
  if (hasMoved && text.match(MARK))
    refuse('Saved values are not sent to another site. Type each one again, or remove it.');

  const replaced = [
    'command',
    'args',
    'env',
    'url',
    'serverUrl',
    'headers',
    ...(hasMoved ? ['oauth', 'type', 'envFile'] : []),
  ];
  return { ...Object.fromEntries(Object.entries(written).filter(([field]) => !replaced.includes(field))), ...filled };
}
