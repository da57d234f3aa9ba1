import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pollUntil } from '#runtime/promises';

const USER = 'ada@example.org';
const PASSWORD = 'correct hörse/battery';
const TYPES = {
  calendar: '<C:calendar xmlns:C="urn:ietf:params:xml:ns:caldav"/>',
  addressbook: '<C:addressbook xmlns:C="urn:ietf:params:xml:ns:carddav"/>',
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A VCALENDAR with one VEVENT for each list of lines. */
export const icsOf = (...events: string[][]): string =>
  [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Test//EN',
    ...events.flatMap((lines) => ['BEGIN:VEVENT', 'DTSTAMP:20200101T000000Z', ...lines, 'END:VEVENT']),
    'END:VCALENDAR',
    '',
  ].join('\r\n');

export type Radicale = Awaited<ReturnType<typeof startRadicale>>;

/** A real Radicale on loopback, with one user. `send` is another client of it, and its paths start at that user's home. */
export async function startRadicale() {
  const dir = mkdtempSync(join(tmpdir(), 'sayso-radicale-'));
  const port = await freePort();
  writeFileSync(join(dir, 'users'), `${USER}:${PASSWORD}\n`);
  const config = [
    `[server]\nhosts = 127.0.0.1:${port}`,
    `[auth]\ntype = htpasswd\nhtpasswd_filename = ${join(dir, 'users')}\nhtpasswd_encryption = plain\ndelay = 0`,
    `[storage]\nfilesystem_folder = ${join(dir, 'data')}`,
  ];
  writeFileSync(join(dir, 'config'), `${config.join('\n')}\n`);
  const child = spawn('radicale', ['--config', join(dir, 'config')], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}/`;
  const authorization = `Basic ${Buffer.from(`${USER}:${PASSWORD}`).toString('base64')}`;

  async function send(method: string, path: string, body?: string): Promise<string> {
    const response = await fetch(`${url}${encodeURIComponent(USER)}/${path}`, {
      method,
      body,
      headers: { authorization },
    });
    if (!response.ok) throw new Error(`Radicale answered ${method} ${path} with ${response.status}.`);
    return (await response.text()).replace(/\r?\n[ \t]/g, '');
  }
  await Promise.race([
    pollUntil(async () => child.exitCode !== null || send('PROPFIND', '').catch(() => false)),
    exited.then(() => Promise.reject(new Error('Radicale did not start.'))),
  ]);

  return {
    login: { url, user: USER, password: PASSWORD },
    send,
    make: (kind: keyof typeof TYPES, name: string) =>
      send(
        'MKCOL',
        `${name.toLowerCase()}/`,
        `<mkcol xmlns="DAV:"><set><prop><resourcetype><collection/>${TYPES[kind]}</resourcetype><displayname>${name}</displayname></prop></set></mkcol>`,
      ),
    async close(): Promise<void> {
      child.kill('SIGKILL');
      await exited;
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
