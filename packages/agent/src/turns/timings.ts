import type { Trace } from '#protocol/index';

/** The time in each stage, and the given moments, in milliseconds to one decimal place. */
export function timingsOf(trace: Trace, moments: Record<string, number | undefined>): Record<string, number> {
  const timings: Record<string, number | undefined> = {};
  for (const { stage, ms } of trace.stages) timings[`${stage}Ms`] = (timings[`${stage}Ms`] ?? 0) + ms;
  const all = Object.entries({ ...timings, beforeModelMs: trace.modelCalls[0]?.startMs, ...moments });
  return Object.fromEntries(all.flatMap(([name, ms]) => (ms === undefined ? [] : [[name, Math.round(ms * 10) / 10]])));
}
