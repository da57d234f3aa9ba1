import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ImapFlow } from 'imapflow';
import { pollUntil } from '#runtime/promises';
import { testAuthority } from '#test/test-authority';
import { DOMAIN, dovecotConf, NOBODY, type Ports, postfixMain, postfixMaster } from './server-files.ts';

export const PASSWORD = 'app-pass "word" 4711';
const QUEUES = ['maildrop', 'incoming', 'active', 'deferred'];
const START_MS = 60_000;

export const addressOf = (user: string): string => `${user}@${DOMAIN}`;

async function freePorts(): Promise<Ports> {
  const servers = Array.from({ length: 5 }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const [imaps, imap, smtps, submission, smtpInClear] = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return { imaps, imap, smtps, submission, smtpInClear } as Ports;
}

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

const filesIn = (folder: string): string[] =>
  existsSync(folder)
    ? readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) =>
        entry.isFile() ? join(entry.parentPath, entry.name) : [],
      )
    : [];

/** Runs a server until its standard input closes, so that it ends with this process, even one that is killed. Its group goes last. */
const WATCHED = '"$@" & read _; kill $!; wait; kill -KILL -$$';

/** Returns the way to end it. */
async function run(port: number, ...command: string[]): Promise<() => Promise<void>> {
  const child = spawn('sh', ['-c', WATCHED, 'sh', ...command], {
    stdio: ['pipe', 'ignore', 'inherit'],
    detached: true,
  });
  const exited = once(child, 'exit');
  await pollUntil(() => isListening(port), AbortSignal.timeout(START_MS));
  return async () => {
    child.stdin.end();
    await exited;
  };
}

export type MailServers = Awaited<ReturnType<typeof startMailServers>>;

/** Dovecot and Postfix on loopback, with TLS from a new authority. Every user has the same password. It needs root. */
export async function startMailServers(users: string[]) {
  const dir = mkdtempSync(join(tmpdir(), 'sayso-mail-'));
  const [ports, { authority, key, cert }] = await Promise.all([freePorts(), testAuthority()]);
  chmodSync(dir, 0o755);
  const spool = [...QUEUES, 'bounce', 'defer', 'trace', 'hold', 'corrupt', 'private', 'public'];
  const postfixFolders = ['data', ...spool.map((name) => `queue/${name}`)].map((name) => join(dir, name));
  for (const folder of [...postfixFolders, join(dir, 'queue/pid'), join(dir, 'mail')])
    mkdirSync(folder, { recursive: true });
  execFileSync('chown', ['postfix', ...postfixFolders]);
  execFileSync('chown', [`${NOBODY}:${NOBODY}`, join(dir, 'mail')]);
  const files = {
    'authority.pem': authority,
    'cert.pem': cert,
    'key.pem': key,
    users: users.map((user) => `${addressOf(user)}:{PLAIN}${PASSWORD}\n`).join(''),
    'dovecot.conf': dovecotConf(dir, ports),
    'main.cf': postfixMain(dir, users),
    'master.cf': postfixMaster(ports),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
  // Postfix waits for a configuration that has only just been written to settle.
  execFileSync('touch', ['-d', '1 minute ago', join(dir, 'main.cf')]);
  const stops = await Promise.all([
    run(ports.imaps, '/usr/sbin/dovecot', '-F', '-c', join(dir, 'dovecot.conf')),
    run(ports.smtps, '/usr/lib/postfix/sbin/master', '-s', '-c', dir),
  ]);

  return {
    dir,
    ports,
    authority,
    authorityFile: join(dir, 'authority.pem'),
    /** The parameters of `mail.add`. */
    account: (user: string) => ({
      address: addressOf(user),
      password: PASSWORD,
      imap: `127.0.0.1:${ports.imaps}`,
      smtp: `127.0.0.1:${ports.smtps}`,
      authority,
    }),
    /** Acts as another mail program of the user's. */
    async asUser<T>(user: string, work: (imap: ImapFlow) => Promise<T>): Promise<T> {
      const auth = { user: addressOf(user), pass: PASSWORD };
      const place = { host: '127.0.0.1', port: ports.imaps, secure: true, tls: { ca: authority } };
      const imap = new ImapFlow({ ...place, auth, logger: false });
      await imap.connect();
      return work(imap).finally(() => imap.logout());
    },
    /** The files in a user's inbox, once Postfix has delivered all that it accepted. */
    async delivered(user: string): Promise<string[]> {
      await pollUntil(async () => QUEUES.every((name) => filesIn(join(dir, 'queue', name)).length === 0));
      const paths = ['new', 'cur'].flatMap((name) => filesIn(join(dir, 'mail', user, name)));
      return paths.map((path) => readFileSync(path, 'utf8'));
    },
    /** Deletes every user's mail. */
    empty(): void {
      for (const path of filesIn(join(dir, 'mail')))
        if (/\/(?:new|cur)\/[^/]+$/.test(path)) rmSync(path, { force: true });
    },
    async close(): Promise<void> {
      await Promise.all(stops.map((stop) => stop()));
      rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
