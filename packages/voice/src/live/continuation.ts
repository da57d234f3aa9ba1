import { carriesOn } from '#language/phrases';
import type { HostEvent, Receipt } from '#protocol/index';

/** Speech that begins this soon after the end of a request continues that request. */
const GOES_ON_MS = 900;

export const hasActed = ({ effect, status }: Receipt): boolean =>
  effect === 'change' && status !== 'failed' && status !== 'refused';

export function joined(earlier: string, later: string): string {
  if (!carriesOn(later, earlier)) return `${earlier} ${later}`;
  return `${earlier.replace(/\s?[.?!…]+$/, '')} ${later.charAt(0).toLowerCase()}${later.slice(1)}`;
}

/** Tells when an utterance is the rest of the last request. Times are those of the microphone's audio. */
export function createContinuation() {
  let last: { turnId: string; atMs: number; goesOn?: boolean } | undefined;
  return {
    ended(turnId: string, atMs: number) {
      last = { turnId, atMs };
    },
    /** `isOpen` says that the turn's reply has not been heard to its end. */
    onVoice(atMs: number, isOpen: (turnId: string) => boolean) {
      if (last) last.goesOn = atMs - last.atMs <= GOES_ON_MS && isOpen(last.turnId);
    },
    onAgentEvent(event: HostEvent) {
      if (!('turnId' in event) || event.turnId !== last?.turnId) return;
      // A turn that changed something or asked a question is not taken back, and later words are a new request.
      const hasAsked =
        event.type === 'turn.ended' && event.result.status !== 'cancelled' && /[?？]$/.test(event.result.reply);
      if (hasAsked || (event.type === 'turn.receipt' && hasActed(event.receipt))) last = undefined;
    },
    /** The turn that the present utterance takes the place of. */
    earlier: (): { turnId: string } | undefined => (last?.goesOn ? last : undefined),
  };
}
