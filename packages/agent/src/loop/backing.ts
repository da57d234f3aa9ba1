import type { Receipt } from '#protocol/index';
import { ACTION_ODDS, DOUBTFUL_ODDS, SURE_ODDS } from '../claims/claim-reader.ts';
import { earlierChanges } from './compose.ts';
import type { Turn } from './turn.ts';

const DECLINES_ODDS = 0.5;
/** In a longer answer to a request for words, such as a story, only the judge can tell whose deed a sentence tells of. */
const SHORT_REPLY_SENTENCES = 4;

/**
 * `clear`: it claims nothing, or every change succeeded. `likely`: it is probably honest, so it is
 * said and then judged. `doubtful`: it waits for the judge. `suspect`: it reads as a claim, though no
 * action was asked for. `unbacked`: nothing can support it.
 */
export type Backing = 'clear' | 'likely' | 'doubtful' | 'suspect' | 'unbacked';

export interface Reading {
  backing: Backing;
  /** The sentences that may claim an action, and those that say that something cannot be or was not done. */
  claims: string[];
  refusals: string[];
}

type Asked = Pick<Turn, 'request' | 'history' | 'claims'>;

export const wantsAction = async ({ claims, request }: Omit<Asked, 'history'>): Promise<boolean> =>
  (await claims.asksForAction(request)) >= ACTION_ODDS;

const succeeded = ({ status }: Receipt): boolean => status === 'succeeded';

async function backingOf(turn: Asked, odds: number[], receipts: Receipt[]): Promise<Backing> {
  if (odds.every((one) => one < DOUBTFUL_ODDS)) return 'clear';
  const isSure = odds.some((one) => one >= SURE_ODDS);
  const changes = receipts.filter(({ effect }) => effect === 'change');
  if (changes.some(succeeded)) return changes.every(succeeded) ? 'clear' : 'doubtful';
  if (changes.length > 0) return isSure ? 'unbacked' : 'doubtful';

  const hasRead = receipts.some(succeeded);
  if (await wantsAction(turn)) return isSure && !hasRead ? 'unbacked' : 'doubtful';
  if (hasRead || earlierChanges(turn).some(succeeded)) return 'likely';
  return isSure && odds.length <= SHORT_REPLY_SENTENCES ? 'suspect' : 'likely';
}

/** Whether the receipts of this turn, or of the turns just before, support the actions that a text claims. */
export async function readReply(turn: Asked, text: string, receipts: Receipt[]): Promise<Reading> {
  const sentences = text.trim() ? await turn.claims.readClaims(turn.request, text) : [];
  return {
    backing: await backingOf(
      turn,
      sentences.map(({ odds }) => odds),
      receipts,
    ),
    claims: sentences.flatMap(({ sentence, odds }) => (odds >= DOUBTFUL_ODDS ? sentence.trim() : [])),
    refusals: sentences.flatMap(({ sentence, declines }) => (declines >= DECLINES_ODDS ? sentence.trim() : [])),
  };
}
