import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '#client/client';
import type { BenchContext, Suite } from '../figure.ts';
import { audit } from '../reliability/audit.ts';
import { type Errands, type Lane, startErrands, unfinished } from '../reliability/errands.ts';
import { connectTo, hasServer, inYard, NO_SERVER } from '../reliability/hosts.ts';

const KILLS = 200;
const CONVERSATIONS = 4;
/** Of the kills, one in this many comes while the host is starting and recovering. */
const EARLY_ONE_IN = 10;
/** A kill follows a random number of events and a random delay, so the moments do not depend on the machine's speed. */
const MOST_EVENTS = 120;
const JITTER_MS = 20;
const LONGEST_LIFE_MS = 60_000;

/** Keeps every conversation busy until the host dies, and resolves at a random moment to kill it. */
function work(client: Client, errands: Errands, lanes: Lane[]): Promise<unknown> {
  const keepBusy = async (lane: Lane): Promise<void> => {
    for (let rounds = 0; rounds < MOST_EVENTS; rounds++) await errands.advance(client, lane);
  };
  for (const lane of lanes) keepBusy(lane).catch(() => {});
  let left = randomInt(1, MOST_EVENTS);
  return Promise.race([
    new Promise((resolve) => client.on('event', () => --left === 0 && setTimeout(resolve, randomInt(JITTER_MS)))),
    sleep(LONGEST_LIFE_MS, undefined, { ref: false }),
  ]);
}

function crash(context: BenchContext, kind: 'embedded' | 'server'): Promise<void> {
  const { limit: kills = KILLS, log, report } = context;
  return inYard(async (yard) => {
    const errands = await startErrands(yard, { thinkMs: 30 });
    const { dir, env } = errands.home(kind === 'server' ? await yard.database() : undefined);
    const lanes = Array.from({ length: CONVERSATIONS }, (): Lane => ({ errands: [] }));
    let [startUpMs, inFlight] = [1000, 0];

    for (let kill = 1; kill <= kills; kill++) {
      const [host, startedAt] = [yard.serve(dir, env), performance.now()];
      if (kill % EARLY_ONE_IN === 1) await sleep(Math.random() * startUpMs);
      else {
        const client = connectTo(await host.ready);
        startUpMs = performance.now() - startedAt;
        await work(client, errands, lanes);
      }
      inFlight += lanes.flatMap(unfinished).filter(({ acknowledged }) => acknowledged).length;
      await host.kill();
      if (kill % 20 === 0) log(`${kind}: ${kill} of ${kills} kills`);
    }

    const client = connectTo(await yard.serve(dir, env).ready);
    const name = `crashes-${kind}`;
    report({ name: `${name}-kills`, unit: 'kills', ours: kills });
    report({ name: `${name}-in-flight-per-kill`, unit: 'requests', ours: inFlight / kills });
    await audit(context, { name, client, errands, lanes }).finally(client.close);
  });
}

/** Kills `sayso serve` with SIGKILL, over and over, while several conversations are at work. Both databases run at once. */
const crashes: Suite = async (context) => {
  if (!hasServer()) context.log(`${NO_SERVER}, to kill a host on that as well`);
  await Promise.all([crash(context, 'embedded'), hasServer() && crash(context, 'server')]);
};

export default crashes;
