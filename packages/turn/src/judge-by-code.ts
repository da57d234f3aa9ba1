import type { Receipt } from '#protocol/turn';
import { countRequests } from './claims.ts';
import type { Shortfall } from './turn.ts';

/** The reply is nothing but what the tools said, so it cannot claim more than they did. */
export function repeatsReceipts(text: string, receipts: Receipt[]): boolean {
  return receipts.length > 0 && text === receipts.map(({ say }) => say).join(' ');
}

/** The verdict on the use of tools when the model is too small to give one: each request has a call that went well. */
export function judgeByCode(request: string, receipts: Receipt[]): Shortfall | undefined {
  if (receipts.some(({ status, say }) => status !== 'succeeded' && !say.endsWith('?')))
    return { kind: 'request', problem: 'A call did not succeed.' };
  if (receipts.length > 0 && receipts.length < countRequests(request))
    return {
      kind: 'request',
      problem: 'It made fewer calls than there were requests.',
      undone: 'ask for the rest on its own',
    };
  return undefined;
}
