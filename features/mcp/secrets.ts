import type { Program, Remote } from './entry.ts';

export const SECRET_NAME = /key|token|secret|pass|auth|credential|cookie/i;
const PLAIN_NAME = /^(NODE_ENV|TZ|LANG|LC_\w+|\w*LOG_LEVEL|accept|content-type)$/i;
/** Hiding anything shorter would garble ordinary text. */
const MIN_NAMED_LENGTH = 4;
const MIN_OTHER_LENGTH = 8;

function candidates([name, value]: [string, string]): string[] {
  const named = SECRET_NAME.test(name);
  if (PLAIN_NAME.test(name) || (!named && /^[/~]/.test(value))) return [];
  const parts = [value.trim(), value.trim().replace(/^(bearer|basic|token) +/i, '')];
  const password = URL.parse(value)?.password ?? '';
  const long = parts.filter((part) => part.length >= (named ? MIN_NAMED_LENGTH : MIN_OTHER_LENGTH));
  return password.length >= MIN_NAMED_LENGTH ? [...long, password] : long;
}

/** What a server was given that must not come back in its results and errors. Paths and short values are not. */
export function secretsOf(link: Program | Remote): string[] {
  if (link.type === 'stdio') {
    const flags = link.args.flatMap((arg, i): [string, string][] => {
      const [, flag = link.args[i - 1] ?? '', value = arg] = /^(-[\w-]+)=(.*)$/s.exec(arg) ?? [];
      return (flag.startsWith('-') && SECRET_NAME.test(flag)) || URL.parse(value)?.password ? [[flag, value]] : [];
    });
    return [...Object.entries(link.env), ...flags].flatMap(candidates);
  }
  const own: [string, string] = ['secret', link.oauth.clientSecret ?? ''];
  return [...Object.entries(link.headers), ...new URL(link.url).searchParams, own].flatMap(candidates);
}
