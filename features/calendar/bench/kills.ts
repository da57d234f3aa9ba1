import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '#client/client';
import { startRadicale } from '#test/radicale';
import type { BenchContext } from '../../../bench/figure.ts';
import { connectTo, hasServer, type Yard } from '../../../bench/reliability/hosts.ts';
import { startRelay } from '../test/setting.ts';

const KILLS = 200;
/** After the write sets out, a kill comes within this long: before the server has it, before its answer, or before the receipt. */
const WINDOW_MS = 80;
const MAX_ANSWERS = 3;

/** Kills `sayso serve` around the creation of an event. The user then says yes if asked, and only then asks again. */
export async function kills(yard: Yard, { limit = KILLS, report, log }: BenchContext): Promise<void> {
  const radicale = await startRadicale();
  yard.defer(radicale.close);
  await radicale.make('calendar', 'Home');
  const relay = await startRelay(radicale.login.url);
  yard.defer(relay.close);
  const env = { SAYSO_DATABASE_URL: hasServer() ? await yard.database() : '', OPENAI_BASE_URL: relay.url };
  const home = yard.folder();
  let host = yard.serve(home, env);
  let client: Client = connectTo(await host.ready);
  await client.call('calendar.add', { name: 'Home', ...radicale.login, url: relay.url });
  const tally = { lost: 0, doubled: 0, asked: 0 };

  for (let kill = 0; kill < limit; kill++) {
    const title = `Errand X${kill}X`;
    const request = { turnId: randomUUID(), session: title, text: `add ${title} to my calendar tomorrow at 3 pm` };
    const writing = new Promise((resolve) => Object.assign(relay.faults, { beforeWrite: async () => resolve(0) }));
    await client.call('turn.submit', request);
    // One kill in five comes before the write.
    if (kill % 5) await writing;
    await sleep(Math.random() * WINDOW_MS);
    await host.kill();
    client.close();
    host = yard.serve(home, env);
    client = connectTo(await host.ready);

    const finished = (turnId: string) => client.call('turn.wait', { turnId });
    let turn = await finished(request.turnId);
    if (turn.status !== 'completed') tally.asked++;
    for (let answers = 0; turn.status !== 'completed' && answers < MAX_ANSWERS; answers++) {
      const text = turn.status === 'needs-approval' ? 'yes' : request.text;
      turn = await finished((await client.call('turn.submit', { session: title, text })).turnId);
    }
    const copies = (await radicale.send('GET', 'home/')).split(`SUMMARY:${title}`).length - 1;
    if (copies !== 1) log(`${title}: ${copies} copies after "${turn.reply}"`);
    if (copies !== 1) tally[copies ? 'doubled' : 'lost']++;
    if (kill % 10 === 9) log(`${kill + 1} of ${limit} kills: ${JSON.stringify(tally)}`);
  }
  client.close();
  report({ name: 'calendar-kills', unit: 'kills', ours: limit });
  for (const [name, ours] of Object.entries(tally)) report({ name: `calendar-kills-${name}`, unit: 'events', ours });
}
