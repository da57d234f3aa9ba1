import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import {
  type Connection,
  createConnection,
  createLongLivedTokenAuth,
  getStates,
  type HassEntity,
} from 'home-assistant-js-websocket';
import WebSocket from 'ws';

/** How a simulated device stands. The faults are explained in `home-assistant/devices.py`. */
export interface DeviceState {
  state?: string | boolean;
  attributes?: Record<string, unknown>;
  fault?: 'unavailable' | 'deaf' | 'broken' | 'stuck';
}

/** A home in the format of the fixtures of Home Assistant's model leaderboard. */
export interface Fixtures {
  areas?: { id: string; name: string; floor?: string; aliases?: string[] }[];
  devices?: { id: string; name: string; area?: string }[];
  entities: (DeviceState & {
    id: string;
    name: string;
    area?: string;
    device?: string;
    aliases?: string[];
    exposed?: boolean;
  })[];
}

export interface ServiceCall {
  domain: string;
  service: string;
  service_data: Record<string, unknown>;
  /** Milliseconds since the epoch. */
  at: number;
}

export type HomeAssistant = Awaited<ReturnType<typeof startHomeAssistant>>;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function launch(folder: string, port: number, components: object) {
  const installed = process.env.SAYSO_TEST_HOME_ASSISTANT;
  if (!installed) throw new Error('Run `bash .ci/home-assistant FOLDER`, and set SAYSO_TEST_HOME_ASSISTANT to FOLDER.');
  const script = join(import.meta.dirname, 'home-assistant/serve.py');
  const child = spawn(join(installed, 'bin/python'), [script, folder, String(port), JSON.stringify(components)]);
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const ended = once(child, 'close');
  const failed = ended.then(() => Promise.reject(new Error(`Home Assistant ended:\n${log}`)));
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), failed]);
  const { token, ownersToken } = JSON.parse(line) as { token: string; ownersToken: string };
  // Node 20 has no WebSocket of its own.
  globalThis.WebSocket ??= WebSocket as never;
  const owner = await createConnection({ auth: createLongLivedTokenAuth(`http://127.0.0.1:${port}`, ownersToken) });
  async function stop(): Promise<void> {
    owner.close();
    child.stdin.end();
    await ended;
  }
  return { token, owner, stop, log: () => log };
}

/**
 * Starts real Home Assistant on loopback, with an empty home. `components` is what `configuration.yaml` would hold,
 * such as `{ wyoming: {}, script: { ... } }`.
 */
export async function startHomeAssistant(components: Record<string, unknown> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sayso-home-assistant-'));
  const port = await freePort();
  let running = await launch(folder, port, components);
  const send = <T>(type: string, fields: object = {}): Promise<T> =>
    running.owner.sendMessagePromise<T>({ type, ...fields }).catch((error) => {
      throw new Error(`${type}: ${error.message ?? JSON.stringify(error)}\n${running.log()}`);
    });
  const control = <T>(name: string, given: object = {}): Promise<T> => send(`test/${name}`, { with: given });

  return {
    url: `http://127.0.0.1:${port}`,
    /** An administrator's. */
    token: running.token,
    /** The owner's own connection, for subscriptions. */
    connection: (): Connection => running.owner,
    /** Any WebSocket command. */
    send,
    /** Replaces the home, and returns the registry's id for each of its devices. */
    load: (home: Fixtures) => control<Record<string, string>>('load', { home }),
    /** Changes devices as if by hand. */
    set: (changes: Record<string, DeviceState>) => control<void>('set', { changes }),
    /** The service calls since the home was loaded. */
    calls: () => control<ServiceCall[]>('calls'),
    states: async (): Promise<Record<string, HassEntity>> =>
      Object.fromEntries((await getStates(running.owner)).map((state) => [state.entity_id, state])),
    newToken: (name: string, admin = true) => control<string>('token', { name, admin }),
    revoke: (token: string) => control<void>('revoke', { token }),
    log: () => running.log(),
    stop: () => running.stop(),
    /** After `stop`, on the same port and with the same tokens. The home has to be loaded again. */
    async start(): Promise<void> {
      running = await launch(folder, port, components);
    },
    async close(): Promise<void> {
      await running.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
