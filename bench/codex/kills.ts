import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { processesIn } from '#test/codex-processes';
import type { Suite } from '../figure.ts';
import { serveSayso } from '../voice-to-voice/serve.ts';
import { JOB, withSetting } from './setting.ts';

const KILLS = 100;
const GRACE_MS = 2000;
const POLL_MS = 10;
/** Short commands, so that many kills land while one is being started, then some that try to outlive the run. */
const MOVES = [
  ...Array.from({ length: 4 }, (_, n) => ({ shell: `echo ${n} >file-${n}` })),
  { shell: "trap '' TERM HUP; setsid sleep 600 & (nohup sleep 600 &); while :; do sleep 0.05; done" },
];

/** SIGKILL to the real host, at a random moment from the request to twice the time that Codex takes to start. */
export const kills: Suite = ({ limit = KILLS, report, log }) =>
  withSetting(MOVES, async ({ home, url, env, nextStart }) => {
    const running = (): number[] => processesIn(join(home, 'workspaces'));
    let [windowMs, left, live, slowestMs] = [0, 0, 0, 0];
    let interrupted: string | undefined;
    // The first round finds how long a start takes.
    for (let n = 0; n <= limit; n++) {
      const { pid, client, stop } = await serveSayso(url, { ...env, SAYSO_MODEL: '' });
      if (interrupted) {
        await client.call('turn.cancel', { turnId: interrupted });
        await client.call('turn.wait', { turnId: interrupted });
      }
      const [started, askedAt] = [nextStart(), performance.now()];
      ({ turnId: interrupted } = await client.call('turn.submit', JOB));
      if (n === 0) windowMs = 2 * ((await started) - askedAt);
      else await sleep(Math.random() * windowMs);

      const before = running().length;
      process.kill(pid, 'SIGKILL');
      const killedAt = performance.now();
      await stop();
      while (running().length > 0 && performance.now() - killedAt < GRACE_MS) await sleep(POLL_MS);
      slowestMs = Math.max(slowestMs, performance.now() - killedAt);
      const survivors = running();
      for (const survivor of survivors) process.kill(survivor, 'SIGKILL');
      left += survivors.length;
      if (n > 0 && before > 0) live++;
      log(`kill ${n}/${limit}: ${before} processes before, ${survivors.length} after`);
    }
    report({ name: 'codex-kills-while-running', unit: 'kills', ours: live });
    report({ name: 'codex-processes-left', unit: 'processes', ours: left });
    report({ name: 'codex-slowest-end', unit: 'ms', ours: slowestMs });
  });
