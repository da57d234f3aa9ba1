// Apart from the schemas, so that the panel can import it without zod.
import type { LinkType, MemoryLink } from './protocol.ts';

/** A link in words, as seen from either end. */
export const LINK_LABELS: Record<LinkType, Record<MemoryLink['direction'], string>> = {
  source: { out: 'Came from', in: 'Gave' },
  replaces: { out: 'Replaces', in: 'Replaced by' },
  about: { out: 'About', in: 'Named in' },
  in: { out: 'In', in: 'Holds' },
  answers: { out: 'Answers', in: 'Answered with' },
  ran: { out: 'Ran', in: 'Ran for' },
  follows: { out: 'Follows', in: 'Followed by' },
  'starts-from': { out: 'Starts from', in: 'Start of' },
  for: { out: 'Made for', in: 'Led to' },
};
