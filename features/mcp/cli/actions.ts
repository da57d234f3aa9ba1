import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { counted } from '#language/sentence';
import { refuse, usageError } from '#protocol/index';
import { aside, type GlobalFlags, hostCommand, note, print, withClient } from '#terminal/index';
import type { McpServer } from '../protocol.ts';

const POLL_MS = 200;

interface AddFlags extends GlobalFlags {
  env?: string[];
  header?: string[];
  trustReadOnly?: boolean;
  timeout?: string;
}

function show(flags: GlobalFlags, server: McpServer): void {
  const { name, state, target, tools, task, error } = server;
  const facts = [state, target, counted(tools.length, 'tool'), task && `task ${task}`].filter(Boolean);
  const login = state === 'needs-login' ? `So does \`sayso mcp login ${name}\`.` : [];
  const details = [error ?? [], login, flags.verbose ? tools.map((tool) => tool.name) : []].flat();
  print(flags, server, [`${name}: ${facts.join(', ')}`, ...details].join('\n  '));
}

function pairs(given: string[] | undefined, form: RegExp, usage: string): Record<string, string> | undefined {
  const entries = given?.map((pair) => {
    const [, name, value] = form.exec(pair) ?? [];
    if (!name) throw usageError(usage);
    return [name, value];
  });
  return entries && Object.fromEntries(entries);
}

export const list = hostCommand(async (client, flags) => {
  const { servers, error } = await client.call('mcp.list', { wait: true });
  if (error) throw usageError(error);
  if (servers.length === 0 && !flags.json) aside('There are no MCP servers. `sayso mcp add` adds one.');
  for (const server of servers) show(flags, server);
});

export function add(flags: AddFlags, name: string, [target = '', ...args]: string[]): Promise<void> {
  const env = pairs(flags.env, /^([^=]+)=(.*)$/s, '--env takes NAME=VALUE.');
  const headers = pairs(flags.header, /^([^:=]+)[:=] *(.*)$/s, '--header takes "Name: value".');
  const { trustReadOnly } = flags;
  const isUrl = /^\w+:\/\//.test(target);
  if (isUrl ? env || args.length > 0 : headers) {
    throw usageError('Arguments and --env go with a command, and --header goes with an address.');
  }
  const timeoutSeconds = flags.timeout === undefined ? undefined : Number(flags.timeout);
  if (Number.isNaN(timeoutSeconds)) throw usageError('--timeout takes a number of seconds.');
  // The host has another working directory, so this one is saved if the command has a relative path.
  const cwd = [target, ...args].some((part) => !isAbsolute(part) && existsSync(part)) ? process.cwd() : undefined;
  const link = isUrl ? { url: target, headers } : { command: target, args, env, cwd };
  return withClient(flags, async (client) => {
    const { server } = await client.call('mcp.add', { name, ...link, trustReadOnly, timeoutSeconds });
    show(flags, server);
    if (server.state !== 'failed') return;
    note(`It is saved, and Sayso will keep trying. \`sayso mcp remove ${name}\` removes it.`);
    process.exitCode = 1;
  });
}

export const remove = hostCommand(async (client, flags, name: string) => {
  await client.call('mcp.remove', { name });
  print(flags, { name, removed: true }, `Removed ${name}.`);
});

export const login = hostCommand(async (client, flags, name: string) => {
  const { url } = await client.call('mcp.login', { name });
  if (!url) note(`${name} needs no login.`);
  else print(flags, { url }, `Log in here, in a browser on this machine:\n${url}`);
  if (url && process.stdout.isTTY) await import('open').then(({ default: open }) => open(url)).catch(() => {});
  for (; ; await sleep(POLL_MS)) {
    const server = (await client.call('mcp.list', {})).servers.find((candidate) => candidate.name === name);
    if (server?.state === 'logging-in') continue;
    if (server && !server.error) return show(flags, server);
    refuse(server?.error ?? `${name} was removed.`);
  }
});
