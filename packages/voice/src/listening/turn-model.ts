import { leavesOpen } from '#language/phrases';
import { transcriptWords } from '#language/words';
import {
  type Evidence,
  endingScore,
  isEnglish,
  longestPauseMs,
  openingFeatures,
  score,
  turnFeatures,
  type Weights,
} from './turn-features.ts';

const LIKELY = { odds: 0.5, ms: 576 };
const DOUBTED = { odds: 0.1, ms: 864 };
const UNLIKELY = { odds: -1.3, ms: 1152 };
const UNFINISHED = { odds: -3.5, ms: 1800 };
/** The wait at each log-odds that the turn is over. The level parts cover most pauses, and nearly all of them. */
const WAITS = [LIKELY, DOUBTED, { ...DOUBTED, odds: -0.8 }, UNLIKELY, { ...UNLIKELY, odds: -2.3 }, UNFINISHED];
/** A model's answer is seldom ready sooner. */
const REQUEST_MS = 544;
/** For words that the agent knows to be a whole command or answer. */
const WHOLE_MS = 448;
/** A speaker may pause again for as long as they already have, and this much more. */
const OWN_PAUSE_MARGIN_MS = 96;
/** Below this score an English request is plainly unfinished, as in "set a timer for". */
const DANGLING_SCORE = -1.5;
/** The recordings are read aloud and have no "um" or one-word answers, and few requests, so these odds are set by hand. */
const HESITATION = /^(u+[hm]+|erm|euh|ähm?)$/;
const REQUEST_ODDS = 1.5;
/** A `pause` event starts a model call. It leads the end by the time that an answer takes, until calls have been wasted. */
const PAUSE = { leastMs: 96, leadMs: 480, wastedCalls: 2, thriftyLeadMs: 288 };

/** How much silence, from the last sound, makes a `pause`, and how much ends the turn. */
export interface Endpointing {
  pauseMs: number;
  endMs: number;
}

export type TurnModel = (evidence: Evidence) => Endpointing;

/** Three logistic regressions, fitted by `scripts/train-turn-model.ts`. */
interface TurnWeights {
  turn: Weights;
  words: Weights;
  openings: Weights;
}

function waitAt(odds: number): number {
  const high = WAITS.findLast((point) => point.odds >= odds);
  const low = WAITS.find((point) => point.odds < odds);
  if (!high || !low) return (high ?? LIKELY).ms;
  return high.ms + ((low.ms - high.ms) * (high.odds - odds)) / (high.odds - low.odds);
}

export function createTurnModel({ turn, words, openings }: TurnWeights): TurnModel {
  function endMsFor(evidence: Evidence): number {
    const { text, language = 'en', standing } = evidence;
    const spoken = transcriptWords(text);
    const last = spoken.at(-1) ?? '';
    const features = turnFeatures(evidence, words);
    const odds = score(features, turn);
    if (HESITATION.test(last) || leavesOpen(last, language)) return UNFINISHED.ms;
    const ending = endingScore(evidence, words);
    // The agent takes "remind me at five to talk to" for a command, as it does "turn the lamp on".
    if (standing === 'whole') return ending < DANGLING_SCORE ? DOUBTED.ms : WHOLE_MS;
    if (ending < DANGLING_SCORE) return waitAt(Math.min(odds, ending));
    if (standing === 'lacking' || features.trailsOff) return waitAt(Math.min(odds, DOUBTED.odds));
    if (spoken.length === 1) return REQUEST_MS;
    // Someone who tells a story goes on after a sentence, and someone who asks for something seldom does.
    if (!isEnglish(evidence) || score(openingFeatures(spoken), openings) <= 0) return waitAt(odds);
    return odds + REQUEST_ODDS >= LIKELY.odds ? REQUEST_MS : waitAt(odds + REQUEST_ODDS);
  }

  return (evidence) => {
    const { activity, discarded = 0, standing } = evidence;
    const ownMs = standing === 'whole' ? 0 : longestPauseMs(activity) + OWN_PAUSE_MARGIN_MS;
    const endMs = Math.max(endMsFor(evidence), Math.min(ownMs, UNLIKELY.ms));
    const leadMs = discarded < PAUSE.wastedCalls ? PAUSE.leadMs : PAUSE.thriftyLeadMs;
    return { pauseMs: Math.max(PAUSE.leastMs, endMs - leadMs), endMs };
  };
}
