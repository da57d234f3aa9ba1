import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask } from '#client/ask';
import { type Client, createClient } from '#client/client';
import { overNetwork } from '#client/node';
import { packagePath } from '#runtime/package-path';
import { median, type Suite } from '../../../../bench/figure.ts';

const REMINDERS = 40;
/** Not a whole second, so that due times fall all over any polling period. */
const GAP_MS = 370;
const GIVE_UP_MS = 20_000;

/** From each reminder's due time to its announcement at a client. The first also waits for pg-boss to be installed. */
async function latenessMs(client: Client, count: number): Promise<number[]> {
  const heard = new Map<string, number[]>();
  client.on('event', (event) => {
    if (event.type === 'announcement') heard.set(event.text, [...(heard.get(event.text) ?? []), Date.now()]);
  });
  const due = new Map<string, number>();
  for (let index = 0; index < count; index++) {
    const { receipts } = await ask(client, { text: `remind me in ${2 + (index % 5)} seconds to water plant ${index}` });
    const { dueAt } = Object(receipts[0]?.data);
    due.set(`Reminder: water plant ${index}.`, Date.parse(dueAt));
    await sleep(GAP_MS);
  }
  for (const setAt = Date.now(); heard.size < count && Date.now() - setAt < GIVE_UP_MS; ) await sleep(GAP_MS);
  return [...due].map(([text, dueMs]) => {
    const [at, again] = heard.get(text) ?? [];
    if (!at || again || at < dueMs) throw new Error(`"${text}" did not come exactly once, after its time.`);
    return at - dueMs;
  });
}

const suite: Suite = async ({ limit = REMINDERS, report }) => {
  const [home, token] = [mkdtempSync(join(tmpdir(), 'sayso-bench-')), randomUUID()];
  const inherited = Object.entries(process.env).filter(([name]) => !/^SAYSO_(?!MODELS)/.test(name));
  const server = spawn(process.execPath, [packagePath('bin/sayso.js'), 'serve', '--json', '--port', '0'], {
    env: { ...Object.fromEntries(inherited), SAYSO_HOME: home, SAYSO_TOKEN: token, SAYSO_MODEL: 'unused' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(server, 'exit');
  try {
    const [line] = await Promise.race([
      once(server.stdout, 'data'),
      exited.then(() => Promise.reject(new Error('sayso serve did not start.'))),
    ]);
    const client = createClient({ connect: overNetwork({ url: JSON.parse(String(line)).url, token }) });
    const late = await latenessMs(client, limit).finally(() => client.close());
    report({ name: 'reminders', ours: median(late), unit: 'ms' });
    report({ name: 'reminders-worst', ours: Math.max(...late), unit: 'ms' });
  } finally {
    server.kill();
    await exited;
    rmSync(home, { recursive: true, force: true });
  }
};
export default suite;
