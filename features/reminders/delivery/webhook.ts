import type { Settings } from '#protocol/index';
import { log } from '#runtime/log';
import type { Delivery } from '../store.ts';

const TIMEOUT_MS = 10_000;
/** ntfy turns a longer message into an attachment. */
const MAX_BODY_BYTES = 4000;
/** A header holds only Latin-1, so the user's words go in the body alone. */
const TITLES = { reminder: 'Reminder', routine: 'Routine', timer: 'Timer' };

/** Posts an announcement as plain text. Throws if it is worth another try. No error names the address, a secret. */
export async function postToWebhook(
  { id, kind, announcement }: Pick<Delivery, 'id' | 'kind' | 'announcement'>,
  { webhookUrl, webhookToken }: Pick<Settings, 'webhookUrl' | 'webhookToken'>,
): Promise<void> {
  if (!webhookUrl) return;
  const body = new Uint8Array(MAX_BODY_BYTES);
  const { written } = new TextEncoder().encodeInto(announcement ?? '', body);
  const response = await fetch(webhookUrl, {
    method: 'POST',
    body: body.subarray(0, written),
    headers: {
      'Content-Type': 'text/plain; charset=utf-8',
      Title: TITLES[kind],
      'Idempotency-Key': id,
      ...(webhookToken && { Authorization: `Bearer ${webhookToken}` }),
    },
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: { name: string; cause?: { code?: string } }) => {
    throw new Error(`The webhook could not be reached (${error.cause?.code ?? error.name}).`);
  });
  await response.body?.cancel();
  if (response.ok) return;
  const problem = `The webhook answered ${response.status}.`;
  if (response.status >= 500 || [408, 429].includes(response.status)) throw new Error(problem);
  log.error('the webhook refused a delivery: check the webhookUrl and webhookToken settings', {
    status: response.status,
  });
}
