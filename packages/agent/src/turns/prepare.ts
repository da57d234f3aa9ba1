import { randomUUID } from 'node:crypto';
import type { AskingDevice, TurnRequest } from '#protocol/index';
import type { Place } from '../conversations/conversations.ts';
import { locateFor } from '../devices/asking.ts';
import { type Draft, startDraft } from './draft.ts';
import type { DraftOptions } from './draft-options.ts';
import type { Parts } from './parts.ts';

/** A turn begun before the user is known to have finished. Pass it to `submit`, or discard it. */
export interface Prepared {
  discard(): void;
  readonly begun?: { draft: Draft; options: DraftOptions; catalogDigest: string };
}

export async function prepare(
  parts: Parts,
  { device, ...given }: Pick<DraftOptions, 'request' | 'settings' | 'onText'> & { device?: AskingDevice },
): Promise<Prepared> {
  const startedAt = performance.now();
  const place = await locateFor(parts, given.request, device);
  // An unfinished turn is still changing the history that this one would read.
  if (place.held) return { discard() {} };
  const controller = new AbortController();
  const options = {
    ...given,
    turnId: given.request.turnId ?? randomUUID(),
    place,
    deviceId: device?.id,
    controller,
    startedAt,
    spoken: true,
  };
  const begun = { options, catalogDigest: parts.catalogs.current().digest, draft: startDraft(parts, options) };
  return { begun, discard: () => controller.abort() };
}

/** The prepared work, if it is for the same words, the same conversation head and the same catalog. */
export function stillGood(
  { catalogs }: Pick<Parts, 'catalogs'>,
  { begun }: Prepared,
  { request, place }: { request: TurnRequest; place: Place },
): Prepared['begun'] {
  if (!begun || begun.options.controller.signal.aborted || begun.options.request.text !== request.text)
    return undefined;
  if (`${begun.options.request.unsure ?? ''}` !== `${request.unsure ?? ''}`) return undefined;
  const assumed = begun.options.place;
  const samePlace = place.toCreate
    ? JSON.stringify(assumed.toCreate) === JSON.stringify(place.toCreate)
    : assumed.conversationId === place.conversationId && assumed.head === place.head;
  return samePlace && assumed.isPrivate === place.isPrivate && begun.catalogDigest === catalogs.current().digest
    ? begun
    : undefined;
}
