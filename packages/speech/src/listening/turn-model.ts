import {
  clamp,
  type Evidence,
  score,
  secondsIn,
  turnFeatures,
  type Weights,
  wordFeatures,
  wordsOf,
} from './turn-features.ts';

/** Below this score, English words are plainly unfinished: "set a timer for". Above it they say little. */
const DANGLING_SCORE = -1;
/** Each `perOddsMs` is taken off the wait for one unit of log-odds that the turn is over. */
const END = { evenOddsMs: 930, perOddsMs: 550, mostMs: 1800 };
/** A short request seldom has a long pause in it. */
const SHORT = { seconds: 2, soonerMs: 230 };
/** However sure the model is: a sentence's end sounds like a turn's, and a long turn has several. */
const LEAST_END = { ms: 320, perSecondMs: 150, mostMs: 600 };
/** A pause costs a model call. Unless the odds are good, it waits until shortly before the turn would end. */
const PAUSE = { leastMs: 128, goodOdds: 0.15, perOddsMs: 2000, leadMs: 200 };

/** How much silence, from the last sound, makes a `pause`, and how much ends the turn. */
export interface Patience {
  pauseMs: number;
  endMs: number;
}

export type TurnModel = (evidence: Evidence) => Patience;

/** Two logistic regressions, fitted by `scripts/train-turn-model.ts`. */
export interface TurnWeights {
  turn: Weights;
  words: Weights;
}

export function createTurnModel({ turn, words }: TurnWeights): TurnModel {
  return (evidence) => {
    const { text, language = 'en', activity } = evidence;
    const wording = /^en(glish)?$/.test(language) ? score(wordFeatures(wordsOf(text)), words) : 0;
    const odds = score(turnFeatures(evidence), turn) + Math.min(0, wording - DANGLING_SCORE);
    const seconds = secondsIn(activity.soundEnd - activity.start);
    const endMs = clamp(
      END.evenOddsMs - END.perOddsMs * odds - (seconds < SHORT.seconds ? SHORT.soonerMs : 0),
      Math.min(LEAST_END.mostMs, LEAST_END.ms + LEAST_END.perSecondMs * seconds),
      END.mostMs,
    );
    const doubtMs = (PAUSE.goodOdds - odds) * PAUSE.perOddsMs;
    return { pauseMs: clamp(PAUSE.leastMs + doubtMs, PAUSE.leastMs, endMs - PAUSE.leadMs), endMs };
  };
}
