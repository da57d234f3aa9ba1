import type { Agent } from 'undici';
import { messageOf, refuse, SaysoError } from '#protocol/index';
import type { World } from './callbacks.ts';
import { FETCHED_BYTES, size } from './limits.ts';

/** It follows no redirect, which could lead to a host that was not granted. It closes the `dispatcher`. */
export async function fetchForStore(
  { url, ...request }: Parameters<World['fetch']>[0],
  { dispatcher, signal }: { dispatcher: Agent; signal: AbortSignal },
): Promise<{ status: number; headers: Record<string, string>; body: string }> {
  const { fetch } = await import('undici');
  try {
    const { status, headers, body } = await fetch(url, { ...request, dispatcher, redirect: 'manual', signal });
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of body ?? []) {
      bytes += chunk.length;
      if (bytes > FETCHED_BYTES) refuse(`The answer of ${new URL(url).host} is over ${size(FETCHED_BYTES)}.`);
      chunks.push(chunk);
    }
    return { status, headers: Object.fromEntries(headers), body: Buffer.concat(chunks).toString() };
  } catch (error) {
    const cause = Object(error).cause ?? error;
    if (cause instanceof SaysoError) throw cause;
    return refuse(`${new URL(url).host} could not be reached (${cause.code ?? messageOf(cause)}).`);
  } finally {
    await dispatcher.destroy();
  }
}
