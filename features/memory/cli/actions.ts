import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Client } from '#client/client';
import { FORGOTTEN, type Params, type Result, shortId, usageError } from '#protocol/index';
import {
  aside,
  type GlobalFlags,
  hostCommand,
  invalidFlag,
  localTime,
  note,
  print,
  readEnvironment,
  type TargetFlags,
  withClient,
} from '#terminal/index';
import type { LISTED_KINDS, MemoryNode } from '../protocol.ts';
import { LINK_LABELS } from '../wording.ts';

const SHOWN_TEXT_CHARS = 200;

interface Flags extends GlobalFlags {
  session?: string;
  limit?: string;
  at?: string;
  kind?: (typeof LISTED_KINDS)[number];
  everywhere?: boolean;
  standing?: boolean;
  off?: boolean;
}

function limitOf({ limit }: Flags): number | undefined {
  if (limit === undefined || /^(?:[1-9]\d{0,2}|1000)$/.test(limit)) return limit ? Number(limit) : undefined;
  throw invalidFlag('limit', limit, 'a whole number from 1 to 1000');
}

function timeOf({ at }: Flags): string | undefined {
  if (at === undefined) return undefined;
  if (/^\d{4}-\d\d-\d\d/.test(at) && !Number.isNaN(Date.parse(at))) return new Date(at).toISOString();
  throw invalidFlag('at', at, 'a time such as 2026-03-01T09:00:00Z');
}

function line(
  node: Pick<MemoryNode, 'id' | 'text'> & { kind: string; role?: string | null; session?: string | null },
): string {
  const text = node.text.replace(/\s+/g, ' ') || FORGOTTEN;
  const cut = text.length > SHOWN_TEXT_CHARS ? `${text.slice(0, SHOWN_TEXT_CHARS).toWellFormed()}…` : text;
  const shared =
    node.session === null && !['task', 'instruction', 'checkpoint'].includes(node.kind) ? '  (every session)' : '';
  return `${shortId(node.id)}  ${(node.role ?? node.kind).padEnd('conversation'.length)}  ${cut}${shared}`;
}

const printOne = (flags: Flags, { memory }: { memory: MemoryNode }): void => print(flags, memory, line(memory));

export const list = hostCommand(async (client, flags: Flags) => {
  const kinds: Params<'memory.list'>['kinds'] = flags.kind ? [flags.kind] : ['preference', 'fact'];
  const { memories } = await client.call('memory.list', { session: flags.session, limit: limitOf(flags), kinds });
  if (memories.length === 0 && !flags.json) aside('Nothing is remembered yet.');
  for (const memory of memories) printOne(flags, { memory });
});

export const show = hostCommand(async (client, flags: Flags, id: string) => {
  const { memory, links } = await client.call('memory.show', { id });
  const when = localTime(memory.at) + (memory.until ? `, until ${localTime(memory.until)}` : '');
  const lines = [
    memory.text || FORGOTTEN,
    `${memory.kind} ${memory.id}, ${memory.session ? `session ${memory.session}` : 'every session'}, ${when}`,
    ...links.map(({ type, direction, node }) => `  ${LINK_LABELS[type][direction].padEnd(13)}  ${line(node)}`),
  ];
  print(flags, { ...memory, links }, lines.join('\n'));
});

export const search = hostCommand(async (client, flags: Flags, words: string[]) => {
  const query = { text: words.join(' '), session: flags.session, limit: limitOf(flags), at: timeOf(flags) };
  const { found } = await client.call('memory.search', query);
  if (found.length === 0 && !flags.json) aside('Nothing was found.');
  for (const item of found) print(flags, item, line(item));
});

export const add = hostCommand(async (client, flags: Flags, words: string[]) => {
  const { session, everywhere, standing } = flags;
  const fact = { text: words.join(' '), session, everywhere, kind: standing ? ('preference' as const) : undefined };
  printOne(flags, await client.call('memory.add', fact));
});

export const correct = hostCommand(async (client, flags: Flags, id: string, words: string[]) =>
  printOne(flags, await client.call('memory.correct', { id, text: words.join(' ') })),
);

export const restore = hostCommand(async (client, flags: Flags, id: string) =>
  printOne(flags, await client.call('memory.restore', { id })),
);

export const profile = hostCommand(async (client, flags: Flags) => {
  const { memories } = await client.call('memory.profile', { session: flags.session });
  if (memories.length === 0 && !flags.json) aside('The profile is empty.');
  for (const memory of memories) printOne(flags, { memory });
});

export const pin = hostCommand(async (client, flags: Flags, id: string) =>
  printOne(flags, await client.call('memory.change', { id, pinned: !flags.off })),
);

export function move(flags: Flags, id: string): Promise<void> {
  const { session, everywhere = false } = flags;
  if (!session && !everywhere) throw usageError('Say where it goes: --session NAME or --everywhere.');
  return withClient(flags, async (client) =>
    printOne(flags, await client.call('memory.move', { id, session, everywhere })),
  );
}

export const forget = hostCommand(async (client, flags: Flags, id: string) => {
  for (let next: string | undefined = id; next; ) {
    const erased: Result<'memory.forget'> = await client.call('memory.forget', { id: next });
    print(flags, erased, `Facts erased: ${erased.facts}. Messages erased or cut: ${erased.messages}.\n${erased.say}`);
    if (!erased.offer) return;
    if (flags.json || !process.stdin.isTTY) return note(`To erase that too, run: sayso memory forget ${erased.offer}`);
    const { confirm } = await import('@clack/prompts');
    next = (await confirm({ message: 'Erase?', initialValue: false })) === true ? erased.offer : undefined;
  }
});

export const scrub = hostCommand(async (client, flags: Flags) => {
  const { outOfReach } = await client.call('memory.scrub', {});
  print(
    flags,
    { scrubbed: true, outOfReach },
    "The database's files are rewritten, and the automatic backups checked.",
  );
  for (const name of outOfReach) note(`backups/${name} could not be rewritten, and may hold forgotten text.`);
});

export async function importFile(flags: TargetFlags, file: string): Promise<void> {
  const importFrom = (path: string): Promise<void> =>
    withClient(flags, async (client) => {
      const imported = await client.call('local.memory.import', { session: flags.session, path });
      const { messages, facts, skipped } = imported;
      print(flags, imported, `Messages added: ${messages}. Facts added: ${facts}. Skipped: ${skipped}.`);
    });
  if (file !== '-' && !file.startsWith('/dev/')) return importFrom(resolve(file));
  const { withSpooled } = await import('../transfer/spool.ts');
  const { home, settings } = readEnvironment(flags);
  const input = file === '-' ? process.stdin : createReadStream(file);
  return withSpooled({ home, input, timeZone: settings.timeZone }, importFrom);
}

async function* pagesOf(client: Client, session?: string): AsyncGenerator<string> {
  let page: Result<'local.memory.read'> | undefined;
  do {
    page = await client.call('local.memory.read', { session, from: page?.next });
    yield page.lines;
  } while (page.next);
}

export const exportFile = hostCommand(async (client, flags: TargetFlags, file: string = '-') => {
  if (file === '-') return pipeline(pagesOf(client, flags.session), process.stdout, { end: false });
  const path = resolve(file);
  const { lines } = await client.call('local.memory.export', { session: flags.session, path });
  print(flags, { path, lines }, `Lines written to ${path}: ${lines}.`);
});
