import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '#client/client';
import { messageOf } from '#protocol/errors';
import { startScriptedModel } from '#test/scripted-model';
import { median, percentile, type Suite } from '../figure.ts';
import { PASSING_VERDICT } from '../reliability/errands.ts';
import { connectTo, hasServer, inYard, NO_SERVER, usageOf } from '../reliability/hosts.ts';
import { connectOnlooker } from '../reliability/onlooker.ts';
import { generalQuestions } from '../reliability/questions.ts';

const CLIENTS = 500;
const TARGET_PER_SECOND = 50;
const FASTER = [65, 80, 100, 130, 160, 200];
const SLOWER = [40, 30, 20, 15, 10, 5];
const SECONDS = 20;
const WARM_UP = { perSecond: 20, seconds: 10 };
const HELD_MS = 100;
const GIVE_UP_MS = 60_000;
const MODEL = { firstTokenMs: 300, tokensPerSecond: 60 };
const REPLY_WORDS = 12;
const MODEL_MS = MODEL.firstTokenMs + ((REPLY_WORDS - 1) * 1000) / MODEL.tokensPerSecond;

interface Step {
  errors: number;
  /** From sending a request to having its stored result, less the scripted model's own time. */
  addedMs: number[];
  cpuMsPerTurn: number;
}

const holds = ({ errors, addedMs }: Step): boolean => errors === 0 && percentile(addedMs, 0.95) <= HELD_MS;

/** 500 clients, each in its own conversation, ask questions at a fixed rate. `--limit` is the seconds at each rate. */
const load: Suite = async ({ data, limit: seconds = SECONDS, log, report }) => {
  if (!hasServer()) return log(NO_SERVER);
  await inYard(async (yard) => {
    const questions = generalQuestions(data);
    let sent = 0;
    const model = await startScriptedModel(({ system }) => {
      model.requests.length = 0;
      if (system.startsWith('You check an assistant')) return PASSING_VERDICT;
      return `Here is answer number ${sent}, which is given in one short sentence.`;
    }, MODEL);
    yard.defer(model.close);
    const host = yard.serve(yard.folder(), { OPENAI_BASE_URL: model.url, SAYSO_DATABASE_URL: await yard.database() });
    const url = await host.ready;
    const users: { client: Client; conversationId: string }[] = [];
    while (users.length < CLIENTS) {
      const client = connectTo(url, '?events=own');
      yard.defer(client.close);
      users.push({ client, ...(await client.call('conversation.open', { new: true })) });
    }

    async function ask(number: number): Promise<number> {
      const { client, conversationId } = users[number % CLIENTS] as (typeof users)[number];
      const [text, signal] = [questions[number % questions.length] ?? '', AbortSignal.timeout(GIVE_UP_MS)];
      const sentAt = performance.now();
      const { turnId } = await client.call('turn.submit', { conversationId, text }, signal);
      const { error, modelCalls } = await client.call('turn.wait', { turnId }, signal);
      if (error) throw new Error(error.message);
      return performance.now() - sentAt - modelCalls * MODEL_MS;
    }

    /** Requests go out on time, whether or not the earlier ones have been answered. */
    async function step(perSecond: number, forSeconds = seconds): Promise<Step> {
      const [startedAt, before, addedMs, errors] = [performance.now(), usageOf(host), [] as number[], [] as string[]];
      const asked: Promise<unknown>[] = [];
      while (asked.length < perSecond * forSeconds) {
        const waitMs = startedAt + (asked.length * 1000) / perSecond - performance.now();
        if (waitMs > 0) await sleep(waitMs);
        asked.push(
          ask(sent++).then(
            (ms) => addedMs.push(ms),
            (error) => errors.push(messageOf(error)),
          ),
        );
      }
      await Promise.all(asked);
      const cpuMsPerTurn = (usageOf(host).cpuMs - before.cpuMs) / asked.length;
      const times = [median(addedMs), percentile(addedMs, 0.95), cpuMsPerTurn].map((ms) => ms.toFixed(1));
      log(
        `${perSecond} a second: ${errors.length} errors; adds ${times[0]} ms, p95 ${times[1]}; CPU ${times[2]} ms a turn`,
      );
      if (errors[0]) log(errors[0]);
      return { errors: errors.length, addedMs, cpuMsPerTurn };
    }

    const figure = (name: string, unit: string, ours: number): void => report({ name, unit, ours });
    function reportStep(name: string, { errors, addedMs, cpuMsPerTurn }: Step): void {
      figure(`${name}-errors`, 'turns', errors);
      figure(`${name}-added`, 'ms', median(addedMs));
      figure(`${name}-added-p95`, 'ms', percentile(addedMs, 0.95));
      figure(`${name}-cpu`, 'ms a turn', cpuMsPerTurn);
    }

    await step(WARM_UP.perSecond, Math.min(seconds, WARM_UP.seconds));
    const atTarget = await step(TARGET_PER_SECOND);
    reportStep('load', atTarget);

    const onlookers = [];
    while (onlookers.length < CLIENTS) onlookers.push(await connectOnlooker(url));
    const watched = await step(TARGET_PER_SECOND);
    const dropped = onlookers.filter(({ destroyed }) => destroyed).length;
    for (const onlooker of onlookers) onlooker.destroy();
    reportStep('load-all-events', { ...watched, errors: watched.errors + dropped });

    let highest = holds(atTarget) ? TARGET_PER_SECOND : 0;
    for (const rate of holds(atTarget) ? FASTER : SLOWER) {
      const held = holds(await step(rate));
      if (held) highest = rate;
      if (held !== holds(atTarget)) break;
    }
    figure('load-highest-rate', 'turns/s', highest);
  });
};

export default load;
