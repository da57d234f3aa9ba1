import { unescape as percentDecoded } from 'node:querystring';
import { log } from '#runtime/log';
import { createQueue } from '#runtime/promises';
import { attributes, type Span, spansOf } from './spans.ts';
import type { TurnSummary } from './summary.ts';

const BATCH_MS = 1000;
const TIMEOUT_MS = 3000;
/** Several seconds of the heaviest load. Beyond it spans are dropped, so that a slow collector costs no memory. */
const MAX_WAITING_SPANS = 4096;

/** Posts to an OTLP/HTTP collector. `headers` are `NAME=VALUE` pairs with commas between, and percent-encoded values. */
export function createTraces(options: { url: string; headers?: string; hostId: string }) {
  const url = new URL(options.url);
  url.pathname = url.pathname.replace(/(\/v1\/traces)?\/?$/, '/v1/traces');
  const pairs = [...(options.headers ?? '').matchAll(/([\w-]+)=([^,]+)/g)].map(([, name, value = '']) => [
    name,
    // `fetch` takes a header as bytes, one to a character.
    Buffer.from(percentDecoded(value.trim())).toString('latin1'),
  ]);
  const headers = { ...Object.fromEntries(pairs), 'content-type': 'application/json' };
  const resource = { attributes: attributes({ 'service.name': 'sayso', 'service.instance.id': options.hostId }) };
  const inOrder = createQueue();
  const waiting: Span[] = [];
  let timer: NodeJS.Timeout | undefined;
  let failing = false;

  async function send(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const spans = waiting.splice(0);
    if (spans.length === 0) return;
    const body = JSON.stringify({ resourceSpans: [{ resource, scopeSpans: [{ scope: { name: 'sayso' }, spans }] }] });
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
      await response.body?.cancel();
      if (!response.ok) throw Object.assign(new Error(), { statusCode: response.status });
      failing = false;
    } catch (error) {
      if (!failing) log.warn('traces are being dropped: check the tracesUrl and tracesHeaders settings', { error });
      failing = true;
    }
  }
  const flush = (): Promise<void> => inOrder(send);

  return {
    /** Sends what is waiting. It never rejects. */
    flush,
    add(turn: TurnSummary) {
      if (waiting.length < MAX_WAITING_SPANS) waiting.push(...spansOf(turn, Date.now()));
      timer ??= setTimeout(flush, BATCH_MS).unref();
    },
  };
}
