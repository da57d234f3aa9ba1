import { homedir } from 'node:os';
import { resolve, sep } from 'node:path';
import { parseEnv } from 'node:util';
import { z } from 'zod';
import { usageError } from '#protocol/index';
import { readTextFile } from '#runtime/text-file';

const DEFAULT_TIMEOUT_SECONDS = 1800;
const MAX_ENV_FILE_MEGABYTES = 1;

const value = z.union([z.string(), z.number(), z.boolean()], 'expected text').transform(String);
const values = z.record(z.string(), value, 'expected an object of names and values').default({});

/** Fields that only other programs know are ignored, so that an entry can be pasted from one. */
const entrySchema = z.object(
  {
    type: z.string().trim().toLowerCase().optional(),
    command: z.string().trim().optional(),
    args: z.array(value, 'expected a list such as ["-y", "server"]').default([]),
    env: values,
    envFile: z.string().trim().optional(),
    cwd: z.string().optional(),
    url: z.string().trim().optional(),
    serverUrl: z.string().trim().optional(),
    headers: values,
    oauth: z
      .object({
        clientId: z.string().optional(),
        clientSecret: z.string().optional(),
        issuer: z.string().optional(),
        scope: z.string().optional(),
        port: z.int().min(1).max(65_535).optional(),
      })
      .default({}),
    disabled: z.boolean().default(false),
    enabled: z.boolean().default(true),
    trustReadOnly: z.boolean().default(false),
    timeoutSeconds: z.number().positive().max(86_400).default(DEFAULT_TIMEOUT_SECONDS),
    task: z.boolean().default(true),
  },
  'expected an object with "command" or "url"',
);
type Written = z.output<typeof entrySchema>;

export interface Program {
  type: 'stdio';
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
}

export interface Remote extends Pick<Written, 'headers' | 'oauth'> {
  type: 'http' | 'sse';
  url: string;
}

export interface Entry extends Pick<Written, 'disabled' | 'trustReadOnly' | 'timeoutSeconds' | 'task'> {
  link: Program | Remote;
}

const withHome = (path: string): string => path.replace(/^~(?=\/|$)/, () => homedir());

function invalid(problem: string): never {
  throw usageError(problem);
}

interface Surroundings {
  env: NodeJS.ProcessEnv;
  /** The folder that `mcp.json` is in. */
  base: string;
  /** The variables that hold Sayso's own keys. */
  secretVariables: string[];
}

function expanded(text: string, { env, secretVariables }: Surroundings): string {
  return text.replace(
    /\$\{(?:env:)?([\w:/-]{1,200}?)(?::-([^}]{0,2000}))?\}/g,
    (_, name: string, fallback?: string) => {
      // VS Code and Cursor define these, so they come with pasted entries.
      if (name === 'userHome') return homedir();
      if (name === 'pathSeparator' || name === '/') return sep;
      if (/^(workspaceFolder|input:)/.test(name))
        invalid(`Only an editor can fill in \${${name}}. Write out its value.`);
      if (secretVariables.includes(name))
        invalid(`${name} is one of Sayso's own keys, which no server gets. Write out a key for this server.`);
      return env[name] || (fallback ?? invalid(`The variable ${name} was not set when Sayso's host started.`));
    },
  );
}

function linkOf(written: Written, around: Surroundings): Program | Remote {
  const { env, base } = around;
  const envFile = written.envFile && resolve(base, withHome(expanded(written.envFile, around)));
  const fromFile = (envFile ? parseEnv(readTextFile(envFile, MAX_ENV_FILE_MEGABYTES)) : {}) as Record<string, string>;
  const expand = (text: string): string => expanded(text, { ...around, env: { ...env, ...fromFile } });
  const expandAll = (record: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(record).map(([name, text]) => [name, expand(text)]));
  const path = (text: string): string => withHome(expand(text));
  const { command, args, cwd, oauth } = written;
  const address = written.url ?? written.serverUrl;
  if (command && address) invalid('It has both "command" and "url". Keep one.');
  if (command) {
    return {
      type: 'stdio',
      command: path(command),
      args: args.map(path),
      env: { ...fromFile, ...expandAll(written.env) },
      cwd: cwd && path(cwd),
    };
  }

  const url = URL.parse(expand(address || invalid('It needs a "command" or a "url".')));
  if (!url || !/^https?:$/.test(url.protocol)) invalid('Its "url" must start with http:// or https://.');
  if (url.username || url.password) invalid('Its "url" holds a password. Put that in an Authorization header.');
  const headers = expandAll(written.headers);
  if (Object.entries(headers).some(([name, text]) => !/^[\w-]+$/.test(name) || /[^\t -~]/.test(text.trim()))) {
    invalid('One of its "headers" has a character that HTTP does not allow.');
  }
  const clientSecret = oauth.clientSecret && expand(oauth.clientSecret);
  if (clientSecret && !oauth.issuer) invalid('"oauth.clientSecret" needs "oauth.issuer", the server that issued it.');
  return { type: written.type === 'sse' ? 'sse' : 'http', url: url.href, headers, oauth: { ...oauth, clientSecret } };
}

const FIELDS = new Map(Object.keys(entrySchema.shape).map((field) => [field.toLowerCase(), field]));

/** Since unknown fields are ignored, "Disabled" or "timeout_seconds" would otherwise be lost without a word. */
export function respelled(entry: unknown): unknown {
  if (typeof entry !== 'object' || entry === null || Array.isArray(entry)) return entry;
  return Object.fromEntries(
    Object.entries(entry).map(([field, given]) => [
      FIELDS.get(field.toLowerCase().replace(/[-_ ]/g, '')) ?? field,
      given,
    ]),
  );
}

/** One server of `mcp.json`. An error never quotes a value, which may be a key. */
export function parseEntry(entry: unknown, around: Surroundings): Entry {
  const parsed = entrySchema.safeParse(respelled(entry));
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues as [z.core.$ZodIssue];
    const subject = path.length > 0 ? `Its "${path.join('.')}"` : 'Its entry';
    invalid(`${subject} is invalid: ${message.replace(/^Invalid input: /, '')}.`);
  }
  const { disabled, enabled, trustReadOnly, timeoutSeconds, task } = parsed.data;
  return { link: linkOf(parsed.data, around), disabled: disabled || !enabled, trustReadOnly, timeoutSeconds, task };
}

/** Enough to recognise a server by. Later arguments and an address's path may hold a key. */
export function targetOf(link: Program | Remote): string {
  if (link.type !== 'stdio') return new URL(link.url).origin;
  const first = link.args.find((arg) => !/^(-y|--yes)$/.test(arg)) ?? '';
  return [link.command.split(' ')[0], /^[@\w./][@\w./-]*$/.test(first) && /[/.]|mcp/.test(first) ? first : '']
    .join(' ')
    .trim();
}
