import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { unlink } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { createEvents } from '#agent/events';
import { type Db, openDatabase } from '#db/database';
import { databaseOf } from '#db/location';
import type { Host } from '#host/host';
import { hostSignature, programStamp, RESTARTING } from '#host/settings/signature';
import { type Overrides, type Result, SaysoError, type Settings, toFailure } from '#protocol/index';
import { GREETING_HEADER, type Greeting, MAX_MESSAGE_BYTES } from '#protocol/transport';
import { ownerPaths } from '#runtime/home';
import { tryFileLock } from '#runtime/lock';
import { logFailure } from '#runtime/log';
import { deferred } from '#runtime/promises';
import { serveConnection } from './connection.ts';
import { installation } from './installation.ts';
import { refuseUpgrade } from './refusal.ts';
import { onParentGone, relaunchOnExit } from './relaunch.ts';

const IDLE_EXIT_MS = 30_000;
const IDLE_CHECK_MS = 1000;
/** npm writes the program before its dependencies, so an update that `serve` notices itself gets this long to finish. */
const UPDATE_SETTLES_MS = 120_000;

export interface OwnerOptions {
  home: string;
  modelsDir: string;
  settings: Settings;
  overrides: Overrides;
  /** Given by `sayso serve`, which does not exit when idle or for another command, but only to restart after an update. */
  address?: () => Omit<Result<'local.status'>, 'pid'>;
}

export interface Owner {
  /** Rejects if the host cannot start. Commands that connect are then told why, until `stop`. */
  host: Promise<Host>;
  /** Lets the accepted turns end, and gives up the home. */
  stop(): Promise<void>;
  stopped: Promise<void>;
}

async function openHomeDatabase(home: string, url: string | undefined, onUpdate: () => void): Promise<Db> {
  const guard = installation.manifests.find((manifest) => manifest.guardDatabase)?.guardDatabase;
  return openDatabase(databaseOf(home, url), guard?.(home, onUpdate, installation.loadDataHooks));
}

/** Makes this process the owner of a home, serving other commands on its private socket. Undefined if it has one. */
export async function ownHome(options: OwnerOptions): Promise<Owner | undefined> {
  const { home, modelsDir, settings, overrides, address } = options;
  const { databaseUrl: url } = settings;
  const paths = ownerPaths(home, url);
  const unlock = tryFileLock(paths.lock);
  if (!unlock) return undefined;

  // The database takes longest to open, so it starts before the rest of the program has loaded.
  const updating = deferred();
  const database = openHomeDatabase(home, url, updating.resolve);
  const opened = database.then(
    () => true,
    () => true,
  );
  installation.loadFeatures().catch(noop);
  const host = import('#host/host').then(({ createHost }) =>
    createHost({
      installation,
      home,
      modelsDir,
      settings,
      overrides,
      serving: address !== undefined,
      database,
      events: createEvents(),
    }),
  );
  let ready: Host | undefined;
  host.then((started) => (ready = started), noop);

  const signature = hostSignature(settings, modelsDir);
  const program = programStamp();
  let installed = { stamp: program, since: performance.now() };
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const stopped = deferred();
  let stopping: Promise<void> | undefined;
  let isRestarting = false;
  let usedAt = performance.now();

  async function shutDown(): Promise<void> {
    clearInterval(idleCheck);
    const started = await host.catch(noop);
    await started?.turns.drain();
    await started?.close().catch(logFailure('closing the host failed'));
    for (const client of sockets.clients) client.close(1001, 'the host stopped');
    server.close();
    unlock?.();
    stopped.resolve();
  }
  const stop = (): Promise<void> => (stopping ??= shutDown());

  /** Stops after an update, even if it is in use, because the files that it would load later have been replaced. */
  function followUpdate(): void {
    if (stopping || programStamp() === program) return;
    isRestarting = address !== undefined && programStamp() !== undefined;
    if (isRestarting) relaunchOnExit();
    void stop();
  }

  function watchProgram(): void {
    const stamp = programStamp();
    if (stamp !== installed.stamp) installed = { stamp, since: performance.now() };
    if (performance.now() - installed.since > UPDATE_SETTLES_MS) followUpdate();
  }

  async function admit(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const greeting: Greeting = JSON.parse(decodeURIComponent(String(request.headers[GREETING_HEADER])));
    // Only commands that retry send a signature. They print this message while they wait.
    if (greeting.signature !== undefined && !(await Promise.race([opened, updating.promise])))
      throw new SaysoError('busy', 'Sayso has been updated, and is backing up its database before it migrates it.');
    const started = await host.catch((error: unknown) => {
      if (!address) void stop();
      throw error;
    });
    if (greeting.signature !== undefined) followUpdate();
    const differs = greeting.signature !== undefined && greeting.signature !== signature;
    if (!address && (greeting.serves || (differs && sockets.clients.size === 0 && started.turns.count() === 0)))
      void stop();
    if (stopping)
      throw new SaysoError('busy', isRestarting ? RESTARTING : 'Sayso is still finishing earlier requests.');
    sockets.handleUpgrade(request, socket, head, (client) => {
      usedAt = performance.now();
      serveConnection(client, {
        host: started,
        overrides: greeting.overrides,
        url: request.url ?? '',
        stream: socket,
        offered: started.protocol.methods.privateSocket,
        handlers: {
          'local.status': async () => ({ pid: process.pid, ...address?.() }),
          async 'local.stop'() {
            void stop();
            return {};
          },
        },
      });
    });
  }

  // A client's greeting is a header that holds its settings, and a vocabulary can be long.
  const server = createServer({ maxHeaderSize: MAX_MESSAGE_BYTES }, (_request, response) =>
    response.writeHead(426).end(),
  );
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', noop);
    admit(request, socket, head).catch((error: unknown) => refuseUpgrade(socket, toFailure(error)));
  });
  const idleCheck = setInterval(() => {
    if (address) return watchProgram();
    if (sockets.clients.size > 0 || ready?.isBusy()) usedAt = performance.now();
    if (performance.now() - usedAt > IDLE_EXIT_MS || !existsSync(paths.lock)) void stop();
  }, IDLE_CHECK_MS);
  onParentGone(stop);
  // Not `rm`, which stats it first: after a stat of a socket, Node's loader leaves the next symbolic link unresolved.
  await unlink(paths.socket).catch(noop);
  await once(server.listen(paths.socket), 'listening');
  return { host, stop, stopped: stopped.promise };
}

function noop(): undefined {}
