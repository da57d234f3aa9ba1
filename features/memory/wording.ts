// Apart from the schemas, so that the panel can import it without zod.
import { phrase } from '#protocol/index';
import type { LinkType, MemoryLink } from './protocol.ts';

/** A link in words, as seen from either end. */
export const LINK_LABELS: Record<LinkType, Record<MemoryLink['direction'], string>> = {
  source: { out: phrase('Came from'), in: phrase('Gave') },
  replaces: { out: phrase('Replaces'), in: phrase('Replaced by') },
  about: { out: phrase('About'), in: phrase('Named in') },
  in: { out: phrase('In'), in: phrase('Holds') },
  answers: { out: phrase('Answers'), in: phrase('Answered with') },
  ran: { out: phrase('Ran'), in: phrase('Ran for') },
  follows: { out: phrase('Follows'), in: phrase('Followed by') },
  'starts-from': { out: phrase('Starts from'), in: phrase('Start of') },
  for: { out: phrase('Made for'), in: phrase('Led to') },
};
