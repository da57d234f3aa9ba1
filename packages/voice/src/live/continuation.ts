import { carriesOn } from '#language/phrases';
import type { HostEvent, Receipt } from '#protocol/index';
import { GOES_ON_MS } from '../listening/patience.ts';

/** After `GOES_ON_MS`, and until this, only words that carry the sentence on continue a request. */
const CARRIES_ON_MS = 2000;

export const hasActed = ({ effect, status }: Receipt): boolean =>
  effect === 'change' && status !== 'failed' && status !== 'refused';

export function joined(earlier: string, later: string): string {
  if (!carriesOn(later, earlier)) return `${earlier} ${later}`;
  return `${earlier.replace(/\s?[.?!…]+$/, '')} ${later.charAt(0).toLowerCase()}${later.slice(1)}`;
}

/** Tells when an utterance is the rest of the last request. Times are those of the microphone's audio. */
export function createContinuation() {
  let last: { turnId: string; text: string; atMs: number; gapMs?: number; hasAsked?: boolean } | undefined;

  function continued(words: string): typeof last {
    const gapMs = last?.gapMs ?? Number.POSITIVE_INFINITY;
    return gapMs <= GOES_ON_MS || (last && gapMs <= CARRIES_ON_MS && carriesOn(words, last.text)) ? last : undefined;
  }

  return {
    ended(turnId: string, text: string, atMs: number) {
      last = { turnId, text, atMs };
    },
    /** `isOpen` says that the turn's reply has not been heard to its end. */
    onVoice(atMs: number, isOpen: (turnId: string) => boolean) {
      if (last) last.gapMs = isOpen(last.turnId) ? atMs - last.atMs : undefined;
    },
    onAgentEvent(event: HostEvent) {
      if (!('turnId' in event) || !last || event.turnId !== last.turnId) return;
      // A turn that changed something or asked a question is not taken back, and later words are a new request.
      if (event.type === 'turn.ended' && event.result.status !== 'cancelled')
        last.hasAsked = /[?？]$/.test(event.result.reply);
      if (event.type === 'turn.receipt' && hasActed(event.receipt)) last = undefined;
    },
    /** The turn that an utterance of these words takes the place of. */
    earlier: (words: string): { turnId: string } | undefined => (last?.hasAsked ? undefined : continued(words)),
    /** The id of the turn whose question these words come too soon to be waiting for. */
    overtaken: (words: string): string | undefined => (last?.hasAsked ? continued(words)?.turnId : undefined),
  };
}
