import { randomInt } from 'node:crypto';
import { chownSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seeded } from '../../../bench/faults/chance.ts';
import { type BenchContext, median } from '../../../bench/figure.ts';
import { accountFrom, tested } from '../connect.ts';
import { createConnections } from '../imap/connections.ts';
import { type Query, search } from '../imap/search.ts';
import { NOBODY } from '../test/server-files.ts';
import type { MailServers } from '../test/servers.ts';

const REPEATS = 3;
const SENDERS = 500;
const MS_PER_TICK = 10;

/** Each query, and the subject of the newest message that it should find. */
const queriesFor = (size: number): Record<string, [Query, string | undefined]> => ({
  unread: [{ isUnread: true }, `Note ${size - 1}`],
  sender: [{ sender: { words: ['school'], addresses: [] } }, 'Term dates'],
  'sender-and-words': [{ sender: { words: ['school'], addresses: [] }, words: ['trip'] }, 'Friday'],
  subject: [{ words: ['boiler', 'invoice'] }, 'Invoice for the boiler'],
  'recent-text': [{ words: ['passport'] }, 'Reminder'],
  // A quick search may stop short of it, if it says so.
  'old-text': [{ words: ['zeppelin'] }, 'Long ago'],
  'old-text-further': [{ words: ['zeppelin'], isPatient: true }, 'Long ago'],
  nothing: [{ words: ['xylophone'] }, undefined],
});

/** Writes a Maildir of messages of about 4 KB, among which are those that the queries look for. Returns its size. */
export function fill(maildir: string, size: number): number {
  const { pick } = seeded('mailbox');
  const syllables = 'ka lo mi ne ru sa te vo wa di fe gu'.split(' ');
  const word = (): string => pick(syllables) + pick(syllables) + pick(syllables);
  const lines = Array.from({ length: 997 }, () => Array.from({ length: 10 }, word).join(' '));
  const school = 'Hill School <office@hillschool.example>';
  const planted = new Map<number, { from?: string; subject: string; text: string }>(
    (
      [
        [0.01, { subject: 'Long ago', text: 'We saw a zeppelin.' }],
        [0.1, { from: school, subject: 'Friday', text: 'The trip leaves at nine.' }],
        [0.2, { subject: 'Invoice for the boiler', text: '' }],
        [0.5, { from: school, subject: 'Term dates', text: '' }],
        [0.995, { subject: 'Reminder', text: 'Bring your passport.' }],
      ] as const
    ).map(([share, message]) => [Math.floor(share * size), message]),
  );
  for (const folder of [maildir, join(maildir, 'cur')]) {
    mkdirSync(folder, { recursive: true });
    chownSync(folder, NOBODY, NOBODY);
  }
  let bytes = 0;
  for (let n = 0; n < size; n++) {
    const sender = `Sender ${n % SENDERS} <s${n % SENDERS}@example.org>`;
    const { from = sender, subject = `Note ${n}`, text = '' } = planted.get(n) ?? {};
    const body = Array.from({ length: 55 }, (_, line) => lines[(n * 31 + line * 7) % lines.length]).join('\n');
    const raw = `From: ${from}\nTo: me@example.test\nSubject: ${subject}\nMessage-ID: <${n}@example.org>\n\n${text}\n${body}\n`;
    // Names that differ only in a counter collide in Dovecot's table of files, as those of real deliveries do not.
    const name = `${1_600_000_000 + n}.M${randomInt(1e6)}P${randomInt(32_768)}.bench`;
    writeFileSync(join(maildir, 'cur', `${name},S=${raw.length}:2,${n < size - 20 ? 'S' : ''}`), raw);
    bytes += raw.length;
  }
  return bytes;
}

/** The processor time of this process and of Dovecot's, from Linux's /proc. */
function cpuMs(dir: string): number {
  const master = readFileSync(join(dir, 'run/master.pid'), 'utf8').trim();
  const children = readFileSync(`/proc/${master}/task/${master}/children`, 'utf8').trim().split(' ');
  const ticks = children.flatMap((pid) =>
    readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11, 13),
  );
  const { user, system } = process.cpuUsage();
  return ticks.reduce((sum, one) => sum + Number(one) * MS_PER_TICK, 0) + (user + system) / 1000;
}

/** Searches on Dovecot with no index of words, which is the slowest kind of server. */
export async function searchLargeMailbox(
  servers: MailServers,
  size: number,
  { report, log }: BenchContext,
): Promise<void> {
  log(`${size} messages, ${Math.round(fill(join(servers.dir, 'mail/large'), size) / 2 ** 20)} MB`);
  const [account, connections] = [await tested(accountFrom(servers.account('large'))), createConnections()];
  const measure = (query: Query) =>
    connections.use(account, new AbortController().signal, async (imap) => {
      imap.stats(true);
      const [start, cpuBefore] = [performance.now(), cpuMs(servers.dir)];
      const { newest, textsSince } = await search(imap, account.name, query);
      const [ms, cpu] = [performance.now() - start, cpuMs(servers.dir) - cpuBefore];
      return { ms, cpu, bytes: imap.stats().received, subject: newest[0]?.subject, textsSince };
    });
  try {
    const first = await measure({ sender: { words: ['anyone'], addresses: [] }, words: ['anything'] });
    report({ name: 'mail-search-first', unit: 'ms', ours: first.ms });
    let [wrong, mostBytes] = [0, 0];
    for (const [name, [query, subject]] of Object.entries(queriesFor(size))) {
      const runs = [];
      for (let run = 0; run < REPEATS; run++) runs.push(await measure(query));
      report({ name: `mail-search-${name}`, unit: 'ms', ours: median(runs.map(({ ms }) => ms)) });
      report({ name: `mail-search-${name}-cpu`, unit: 'ms', ours: median(runs.map(({ cpu }) => cpu)) });
      const stoppedShort = runs.filter(({ textsSince }) => textsSince);
      if (stoppedShort.length > 0)
        report({ name: `mail-search-${name}-stopped-short`, unit: 'searches', ours: stoppedShort.length });
      const mayStop = name === 'old-text';
      wrong += runs.filter((run) => run.subject !== subject && !(mayStop && run.textsSince)).length;
      mostBytes = Math.max(mostBytes, ...runs.map(({ bytes }) => bytes));
    }
    report({ name: 'mail-search-wrong', unit: 'searches', ours: wrong });
    report({ name: 'mail-search-downloaded', unit: 'KB', ours: mostBytes / 1024 });
  } finally {
    connections.close();
  }
}
