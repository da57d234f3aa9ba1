import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask } from '#client/ask';
import type { Client } from '#client/client';
import type { BenchContext } from '../../../bench/figure.ts';
import { connectTo, hasServer, inYard } from '../../../bench/reliability/hosts.ts';
import { addressOf, type MailServers } from '../test/servers.ts';

const MAX_ANSWERS = 4;

/**
 * Kills `sayso serve` at a random moment between a yes and the end of its turn. Afterwards a truthful user answers whatever
 * Sayso asks, and asks for nothing again. Each message must then have arrived exactly once.
 */
export function killAroundSending(servers: MailServers, kills: number, { report, log }: BenchContext): Promise<void> {
  return inYard(async (yard) => {
    const [home, env] = [yard.folder(), hasServer() ? { SAYSO_DATABASE_URL: await yard.database() } : {}];
    const tally = { lost: 0, twice: 0, misreported: 0 };
    const moments: Record<string, number> = {};
    let host = yard.serve(home, env);
    let client: Client = connectTo(await host.ready);
    await client.call('mail.add', servers.account('me'));
    let usualMs = 0;

    // The first round is not killed, and measures how long a send takes on a host that has just started.
    for (let round = 0; round <= kills; round++) {
      const text = `message ${round} of this run`;
      const arrived = async (): Promise<number> =>
        (await servers.delivered('sam')).filter((raw) => raw.includes(text)).length;
      const { conversationId } = await ask(client, { text: `email ${addressOf('sam')} saying ${text}`, new: true });
      const [yes, startedAt] = [{ text: 'yes', conversationId, turnId: randomUUID() }, performance.now()];
      const sending = ask(client, yes).then(
        () => performance.now() - startedAt,
        () => undefined,
      );
      if (round === 0) {
        usualMs = (await sending) ?? 0;
        continue;
      }
      const tookMs = await Promise.race([sending, sleep(Math.random() * usualMs)]);
      // The window follows the machine's load.
      usualMs = tookMs ? (usualMs + tookMs) / 2 : usualMs * 1.02;
      await host.kill();
      client.close();
      host = yard.serve(home, env);
      client = connectTo(await host.ready);

      // A client sends a request again under its id when it has had no answer.
      const { receipts } = await ask(client, yes);
      const [status, count] = [receipts.at(-1)?.status, await arrived()];
      const moment = `${tookMs ? 'had ended' : status}, ${count > 0 ? 'arrived' : 'not arrived'}`;
      moments[moment] = (moments[moment] ?? 0) + 1;
      if ((status === 'succeeded' && count === 0) || (status === 'failed' && count > 0)) tally.misreported++;
      for (let answers = 0; answers < MAX_ANSWERS; answers++) {
        const [question] = (await client.call('question.list', {})).questions;
        if (!question) break;
        const isUncertain = question.status === 'uncertain';
        await ask(client, {
          conversationId,
          text: !isUncertain ? 'yes' : (await arrived()) ? 'it happened' : 'try again',
        });
      }
      const copies = await arrived();
      if (copies !== 1) tally[copies === 0 ? 'lost' : 'twice']++;
      if (round % 20 === 0) log(`${round} of ${kills} kills: ${JSON.stringify(tally)}`);
    }
    client.close();
    for (const [moment, count] of Object.entries(moments)) log(`${count} × ${moment}`);
    report({ name: 'mail-kills', unit: 'kills', ours: kills });
    for (const [name, ours] of Object.entries(tally)) report({ name: `mail-kills-${name}`, unit: 'messages', ours });
  });
}
