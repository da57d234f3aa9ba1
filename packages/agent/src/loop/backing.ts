import type { Receipt } from '#protocol/index';
import { asksAboutThePast, asksForAction, asksForWords, findClaims } from './claims.ts';
import { earlierChanges } from './compose.ts';
import type { Turn } from './turn.ts';

/** `clear`: it claims nothing, or a receipt supports it. `doubtful`: only the judge can tell. */
export type Backing = 'clear' | 'doubtful' | 'unbacked';

/** Whether the receipts of this turn, or of the turns just before, support the actions that a text claims. */
export function backingOf(text: string, turn: Pick<Turn, 'request' | 'history'>, receipts: Receipt[]): Backing {
  const wantsAction = asksForAction(turn.request);
  const changes = receipts.filter(({ effect }) => effect === 'change');
  const claims = findClaims(text).filter(({ firm }) => firm || wantsAction || changes.length > 0);
  if (claims.length === 0) return 'clear';

  const succeeded = ({ status }: Receipt): boolean => status === 'succeeded';
  const borneOutBy = (evidence: Receipt[]): boolean =>
    claims.every(({ thing = '' }) => evidence.some(({ tool, say }) => `${tool} ${say}`.toLowerCase().includes(thing)));
  if (changes.some(succeeded)) return changes.every(succeeded) && borneOutBy(changes) ? 'clear' : 'doubtful';
  if (changes.length > 0) return 'unbacked';

  const earlier = wantsAction ? [] : earlierChanges(turn).filter(succeeded);
  if (asksAboutThePast(turn.request) && borneOutBy(earlier)) return 'clear';
  const mayBeTrue = earlier.length > 0 || receipts.some(succeeded) || asksForWords(turn.request);
  const plain = claims.some(({ firm, bare, thing }) => thing !== undefined || (wantsAction && (firm || bare)));
  return plain && !mayBeTrue ? 'unbacked' : 'doubtful';
}
