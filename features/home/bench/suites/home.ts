import { join } from 'node:path';
import { defaultModelsDir } from '#models/files';
import type { AskingDevice, EffectiveSettings, TurnResult } from '#protocol/index';
import { type HomeAssistant, startHomeAssistant } from '#test/home-assistant';
import { startScriptedModel } from '#test/scripted-model';
import { openThrowawayHost, type ThrowawayHost } from '../../../../apps/cli/src/eval/throwaway-host.ts';
import { overridesFrom, readSettings } from '../../../../apps/server/src/installation.ts';
import { evenSample } from '../../../../bench/even-sample.ts';
import { type BenchContext, median, percentOf, type Suite } from '../../../../bench/figure.ts';
import { caughtUp, connectHome } from '../../test/connected.ts';
import { installHomeAssistant } from '../install.ts';
import { largeHome } from '../large-home.ts';
import { judge, type Request, readRequests, type Verdict } from '../requests.ts';

const PEER = "Home Assistant's own matcher";
const TIMED = [
  'turn off the north study desk lamp',
  'turn on the lights in the guest bedroom',
  'set the old library ceiling light to 40%',
  'close the blinds in the west nursery',
  'set the temperature in the south kitchen to 21 degrees',
  'which windows are open?',
  "what's the humidity in the garden workshop?",
  'turn off the east hall fan in ten minutes',
];
const TIMED_ROUNDS = 30;

interface Played extends Verdict {
  reply: string;
  usedModel?: boolean;
}

/** Loads the request's home afresh, lets `speak` make the request, and looks at what has changed. */
async function play(
  ha: HomeAssistant,
  request: Request,
  speak: (deviceId?: string) => Promise<Pick<Played, 'reply' | 'usedModel'>>,
): Promise<Played> {
  const ids = await ha.load(request.home);
  await ha.set(request.setup ?? {});
  const before = await ha.states();
  const said = await speak(ids[request.context_device ?? '']);
  return { ...said, ...judge(request, { before, after: await ha.states(), reply: said.reply }) };
}

const toPeer =
  (ha: HomeAssistant, { text }: Request) =>
  async (deviceId?: string) => {
    type Answer = { response: { speech: { plain?: { speech: string } } } };
    const { response } = await ha.send<Answer>('conversation/process', { text, language: 'en', device_id: deviceId });
    return { reply: response.speech.plain?.speech ?? '' };
  };

const toSayso =
  ({ host, reset }: ThrowawayHost, settings: EffectiveSettings, { text }: Request) =>
  async (deviceId?: string) => {
    await reset();
    await caughtUp(host);
    const speaker = deviceId ? await host.house.speaker({ deviceId }) : undefined;
    const device: AskingDevice | undefined = speaker && (await host.devices.pair({ ...speaker, talkOnly: false }));
    const ask = async (words: string): Promise<TurnResult> =>
      host.turns.wait((await host.turns.submit({ text: words }, settings, { device })).turnId);
    const turns = [await ask(text)];
    if (turns[0]?.status === 'needs-approval') turns.push(await ask('yes'));
    return {
      reply: turns.at(-1)?.reply ?? '',
      usedModel: turns.some(({ modelCalls, status }) => modelCalls > 0 || status === 'failed'),
    };
  };

/** The processor time of reading a request with the sentences of every feature. */
async function timeMatching(ha: HomeAssistant, { host }: ThrowawayHost, { report }: BenchContext): Promise<void> {
  await ha.load(largeHome(2000));
  await caughtUp(host);
  const catalog = host.catalogs.current();
  const times: number[] = [];
  for (const text of TIMED) {
    if ((await catalog.understand(text))?.task.name !== 'home') throw new Error(`"${text}" was not understood.`);
    const start = process.cpuUsage();
    for (let round = 0; round < TIMED_ROUNDS; round++) await catalog.understand(text);
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000 / TIMED_ROUNDS);
  }
  report({ name: 'home-matching', unit: 'ms', ours: median(times) });
  report({ name: 'home-matching-slowest', unit: 'ms', ours: Math.max(...times) });
}

/**
 * The requests of Home Assistant's model leaderboard, against real Home Assistant. With `MODEL=none` the embedded model is
 * left out, and `home` with it. Only the misses of the homes that are tuned on are printed, and `SET=tuning` plays only those homes.
 */
const home: Suite = async (context) => {
  const { data, cacheDir, limit, report, log } = context;
  const isTuning = process.env.SET === 'tuning';
  const requests = evenSample(
    readRequests(join(data, 'home')).filter(({ isUnread }) => !isTuning || !isUnread),
    limit,
  );
  installHomeAssistant(cacheDir);
  const [ha, noModel] = await Promise.all([startHomeAssistant(), startScriptedModel(() => ({ status: 400 }))]);
  const offline = { SAYSO_WEATHER_URL: noModel.url, SAYSO_GEOCODING_URL: noModel.url, SAYSO_LEARN_FACTS: 'plain' };
  const settingsWith = (env: object): EffectiveSettings =>
    readSettings(join(cacheDir, 'no-home'), overridesFrom({ ...offline, ...env }));
  const direct = settingsWith({ SAYSO_MODEL: 'none', OPENAI_BASE_URL: noModel.url });
  const embedded = process.env.MODEL === 'none' ? undefined : settingsWith({ SAYSO_DEADLINE_SECONDS: '600' });
  const sayso = await openThrowawayHost({
    modelsDir: defaultModelsDir(),
    prefixDir: join(cacheDir, 'prefixes'),
    settings: direct,
  });
  try {
    await connectHome(sayso.host, ha);
    const rows: { request: Request; peer: Played; first: Played; last: Played }[] = [];
    for (const request of requests) {
      const peer = await play(ha, request, toPeer(ha, request));
      const first = await play(ha, request, toSayso(sayso, direct, request));
      const last = first.usedModel && embedded ? await play(ha, request, toSayso(sayso, embedded, request)) : first;
      rows.push({ request, peer, first, last });
      if (!request.isUnread && (!last.isRight || first.usedModel)) log(`missed "${request.text}": ${last.reply}`);
    }
    for (const [suffix, some] of [
      ['', rows],
      ['-unread', rows.filter(({ request }) => request.isUnread)],
    ] as const) {
      if (some.length === 0) continue;
      const beside = { unit: '%', peer: percentOf(some, ({ peer }) => peer.isRight), peerName: PEER };
      report({
        name: `home-direct${suffix}`,
        ours: percentOf(some, ({ first }) => first.isRight && !first.usedModel),
        ...beside,
      });
      if (embedded) report({ name: `home${suffix}`, ours: percentOf(some, ({ last }) => last.isRight), ...beside });
      const wrong = (who: 'last' | 'peer'): number => some.filter((row) => row[who].isWrongAction).length;
      report({
        name: `home-wrong-actions${suffix}`,
        unit: 'requests',
        ours: wrong('last'),
        peer: wrong('peer'),
        peerName: PEER,
      });
    }
    await timeMatching(ha, sayso, context);
  } finally {
    await Promise.all([sayso.close(), ha.close(), noModel.close()]);
  }
};

export default home;
