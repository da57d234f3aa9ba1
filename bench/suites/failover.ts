import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '#client/client';
import { median, type Suite } from '../figure.ts';
import { audit } from '../reliability/audit.ts';
import { type Lane, startErrands, unfinished } from '../reliability/errands.ts';
import { connectTo, hasServer, inYard, NO_SERVER, type Process } from '../reliability/hosts.ts';

const ROUNDS = 6;
const CONVERSATIONS_PER_HOST = 3;
const MOST_ERRANDS = 100;
const GIVE_UP_MS = 60_000;
/** Time for a host that has woken to do whatever it was about to. */
const AWAKE_MS = 2000;

interface Seat {
  home: { dir: string; env: NodeJS.ProcessEnv };
  host: Process;
  client: Client;
  lanes: Lane[];
}

/** Three busy hosts on one server. In each round one is killed and one frozen, and the third must finish their work. */
const failover: Suite = async (context) => {
  const { limit: rounds = ROUNDS, log, report } = context;
  if (!hasServer()) return log(NO_SERVER);
  await inYard(async (yard) => {
    const errands = await startErrands(yard, { thinkMs: 400 });
    const url = await yard.database();
    const seconds = { killed: [] as number[], frozen: [] as number[] };

    async function start(home: Seat['home'], lanes: Lane[]): Promise<Seat> {
      const host = yard.serve(home.dir, home.env);
      const client = connectTo(await host.ready);
      await Promise.all(lanes.map((lane) => errands.advance(client, lane, AbortSignal.timeout(GIVE_UP_MS))));
      return { home, host, client, lanes };
    }

    async function round([killed, frozen, survivor]: [Seat, Seat, Seat]): Promise<[Seat, Seat, Seat]> {
      const fault = new AbortController();
      const busy = [killed, frozen, survivor].flatMap(({ client, lanes }) =>
        lanes.map(async (lane) => {
          for (let sent = 0; sent < MOST_ERRANDS; sent++) await errands.advance(client, lane, fault.signal);
        }),
      );
      const stopped = Promise.allSettled(busy);
      await sleep(randomInt(500, 2000));
      frozen.host.child.kill('SIGSTOP');
      const [dead, faultAt] = [killed.host.kill(), performance.now()];
      fault.abort();
      await Promise.all([dead, stopped]);

      // Their clients move to the host that is left. The clock stops when a conversation's requests have all ended.
      const timed = Object.entries({ killed, frozen }).flatMap(([how, { lanes }]) =>
        lanes
          .filter((lane) => unfinished(lane).some(({ acknowledged }) => acknowledged))
          .map(async (lane) => {
            await errands.finish(survivor.client, lane, AbortSignal.timeout(GIVE_UP_MS)).catch(() => {});
            seconds[how as keyof typeof seconds].push((performance.now() - faultAt) / 1000);
          }),
      );
      await Promise.all(timed);
      log(`all of their work had ended after ${((performance.now() - faultAt) / 1000).toFixed(1)} s`);
      frozen.host.child.kill('SIGCONT');
      await sleep(AWAKE_MS);
      frozen.client.close();
      const woken = { ...frozen, client: connectTo(await frozen.host.ready) };
      return [woken, survivor, await start(killed.home, killed.lanes)];
    }

    const newSeat = (): Promise<Seat> =>
      start(
        errands.home(url),
        Array.from({ length: CONVERSATIONS_PER_HOST }, () => ({ errands: [] })),
      );
    let seats = await Promise.all([newSeat(), newSeat(), newSeat()]);
    for (let done = 0; done < rounds; done++) seats = await round(seats);

    for (const [how, times] of Object.entries(seconds)) {
      report({ name: `failover-${how}`, ours: median(times), unit: 's' });
      report({ name: `failover-${how}-worst`, ours: Math.max(...times), unit: 's' });
    }
    const lanes = seats.flatMap((seat) => seat.lanes);
    await audit(context, { name: 'failover', client: seats[0].client, errands, lanes });
  });
};

export default failover;
