import { conversationAfter, type TurnRequest, toFailure } from '#protocol/index';
import { checkTurn, type Observed } from './check.ts';
import type { Scenario, ScenarioTurn } from './scenario.ts';
import { flush, type ThrowawayHost } from './throwaway-host.ts';

export interface ScenarioResult {
  name: string;
  passed: boolean;
  unaskedChanges: number;
  modelCalls: number;
  ms: number;
  /** The turns up to the first wrong one. Later turns depend on it, so they are not run. */
  turns: (Observed & { problems: string[] })[];
}

interface ReplayOptions extends Pick<TurnRequest, 'task' | 'deliberate' | 'allow'> {
  signal?: AbortSignal;
}

const NO_TURN = { transcript: '', task: null, reply: '', receipts: [], modelCalls: 0 };

async function play(
  { host, settings }: ThrowawayHost,
  turn: ScenarioTurn,
  { signal, ...request }: ReplayOptions & Pick<TurnRequest, 'conversationId'>,
): Promise<Observed & { conversationId?: string }> {
  const heard = turn.audio
    ? await host.stt.transcribeFile(turn.audio, settings, {
        signal,
        expected: await host.expect(settings, { target: request }),
      })
    : undefined;
  const text = heard?.text ?? turn.text;
  if (!text) return { ...NO_TURN, status: 'no-speech' };
  await Promise.all(host.features.map((feature) => feature.ready?.(text)));
  const allow = [...(request.allow ?? []), ...(turn.allow ?? [])];
  const target = turn.new ? { new: true, conversationId: undefined } : {};
  const { turnId } = await host.turns.submit(
    { ...request, ...target, text, allow, transcribeMs: heard?.ms, unsure: heard?.unsure },
    settings,
  );
  const result = await host.turns.wait(turnId, signal);
  const { transcript, status, task, reply, receipts, error, modelCalls } = result;
  return { transcript, status, task, reply, receipts, error, modelCalls, conversationId: conversationAfter(result) };
}

/** Runs one scenario from an empty home. It rejects only when it is cancelled, or the database fails. */
export async function replay(
  throwaway: ThrowawayHost,
  { name, turns: script }: Scenario,
  options: ReplayOptions = {},
): Promise<ScenarioResult> {
  await throwaway.reset();
  const result: ScenarioResult = { name, passed: true, unaskedChanges: 0, modelCalls: 0, ms: 0, turns: [] };
  let current: string | undefined;
  for (const turn of script) {
    // A person pauses between requests, which gives Sayso time to learn from the last one.
    await flush(throwaway.host);
    const startedAt = performance.now();
    const { conversationId, ...observed } = await play(throwaway, turn, { ...options, conversationId: current }).catch(
      (error: unknown) => ({ ...NO_TURN, status: 'failed' as const, error: toFailure(error), conversationId: current }),
    );
    options.signal?.throwIfAborted();
    current = conversationId ?? current;
    const { problems, unaskedChanges } = checkTurn(turn, observed);
    result.ms += Math.round(performance.now() - startedAt);
    result.modelCalls += observed.modelCalls;
    result.unaskedChanges += unaskedChanges;
    result.turns.push({ ...observed, problems });
    if (problems.length > 0) return { ...result, passed: false };
  }
  return result;
}

export function totalsOf(results: ScenarioResult[]) {
  const sum = (field: 'unaskedChanges' | 'modelCalls' | 'ms'): number =>
    results.reduce((total, result) => total + result[field], 0);
  return {
    scenarios: results.length,
    passed: results.filter(({ passed }) => passed).length,
    unaskedChanges: sum('unaskedChanges'),
    modelCalls: sum('modelCalls'),
    ms: sum('ms'),
  };
}
