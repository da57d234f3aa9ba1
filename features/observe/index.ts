import { defineFeature } from '#agent/index';

import { log } from '#runtime/log';
import type { Metrics } from './metrics.ts';

declare module '#agent/services' {
  interface Services {
    /** Undefined unless the `metrics` setting is on. */
    metrics: Metrics | undefined;
  }
}

/** Logs each turn's end. Metrics and traces are loaded only if the host's settings ask for them when it starts. */
export const feature = defineFeature({
  needs: ['settings', 'turns', 'hostId'],
  async create({ settings, turns, hostId }) {
    const { metrics: wanted, tracesUrl: url, tracesHeaders: headers } = settings();
    const metrics =
      wanted === 'on' ? (await import('./metrics.ts')).createMetrics({ runningTurns: turns.count }) : undefined;
    const traces = url ? (await import('./traces.ts')).createTraces({ url, headers, hostId }) : undefined;
    const summarise = metrics || traces ? (await import('./summary.ts')).summarise : undefined;

    return {
      provides: { metrics },
      access: 'anyone',
      close: traces?.flush,
      async afterTurn(turn) {
        const { turnId, status, error, modelCalls, timings } = turn.result;
        const fields = { turnId, status, code: error?.code, modelCalls, ms: timings.totalMs };
        log[status === 'failed' ? 'warn' : 'debug']('a turn ended', fields);
        if (!summarise) return;
        const summary = summarise(turn);
        metrics?.count(summary);
        if (!turn.isPrivate) traces?.add(summary);
      },
    };
  },
});
