import { chromium } from 'playwright-core';
import { chromiumPath } from '#test/chromium';
import { featureModules } from '#test/feature-modules';
import { PREREQUISITES } from '#test/prerequisites';
import { type BenchContext, median, type Suite } from '../figure.ts';
import { cpuMs, untilIdle } from '../large/cpu.ts';
import { serveHome } from '../large/home.ts';
import { INTERFACES, type Interface } from '../large/interfaces.ts';
import type { Home, Tenfold, Use } from '../large/use.ts';

const SCALES = [1, 10];
const ROUNDS = 3;
const NO_MODEL = { SAYSO_MODEL: undefined, OPENAI_BASE_URL: undefined, SAYSO_LOCAL_MODEL: '/no/such/model.gguf' };

/** The homes take turns, so that other load on the machine falls on both. The first round only warms them up. */
async function compare(
  name: string,
  use: Use,
  ways: [Home, Interface][],
  { limit: rounds = ROUNDS, report, log }: BenchContext,
): Promise<void> {
  const sides = ways.map(([home, way]) => ({ home, way, runs: [] as { ms: number; cpu: number }[] }));
  await Promise.all(sides.map(({ home }) => untilIdle(home.pid)));
  for (let round = 0; round <= rounds; round++) {
    for (const { home, way, runs } of sides) {
      await use.before?.(home);
      const time = await way(use);
      const cpuBefore = cpuMs(home.pid);
      const { ms, shown } = await time();
      if (!use.shows.test(shown)) throw new Error(`${name} showed ${shown.slice(-500)}`);
      runs.push({ ms, cpu: cpuMs(home.pid) - cpuBefore });
    }
  }
  const warm = (kind: 'ms' | 'cpu'): number[] => sides.map(({ runs }) => median(runs.slice(1).map((run) => run[kind])));
  const [peer, ours = Number.NaN] = warm('ms');
  report({ name: `tenfold-${name}`, unit: 'ms', ours, peer, peerName: 'usual home' });
  const firsts = sides.map(({ runs }) => runs[0]?.ms.toFixed());
  log(`${name}: the hosts' CPU ${warm('cpu').join(' and ')} ms, the first round ${firsts.join(' and ')} ms`);
}

/** Each feature's uses through the API, the CLI and the panel, in a usual home and one of ten times its size. `--limit` is the number of rounds. */
const tenfold: Suite = async (context) => {
  const features = await featureModules<Tenfold>('bench/tenfold.ts');
  for (const need of ['chromium' as const, ...features.flatMap(({ needs }) => needs ?? [])]) {
    const { check, tests, get } = PREREQUISITES[need];
    if (!(await check())) return context.log(`Skipped, because it needs ${tests}: ${get}.`);
  }
  const closers: (() => unknown)[] = [];
  const atEnd = (close: () => unknown): void => void closers.unshift(close);
  try {
    const homes: Home[] = [];
    for (const scale of SCALES) {
      const home = { ...(await serveHome(NO_MODEL)), scale, atEnd };
      atEnd(home.stop);
      homes.push(home);
    }
    await Promise.all(
      homes.map(async (home) => {
        for (const { furnish } of features) await furnish?.(home);
      }),
    );
    const browser = await chromium.launch({ executablePath: chromiumPath });
    atEnd(() => browser.close());
    for (const [through, open] of Object.entries(INTERFACES)) {
      const ways = await Promise.all(
        homes.map(async (home): Promise<[Home, Interface]> => [home, await open(home, browser)]),
      );
      for (const [name, use] of features.flatMap(({ uses }) => Object.entries(uses)))
        await compare(`${name}-${through}`, use, ways, context);
    }
  } finally {
    for (const close of closers) await close();
  }
};

export default tenfold;
