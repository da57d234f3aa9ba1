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
/** The recordings are read aloud, so they teach neither "um" nor the one-word answer. These are not fitted. */
const HESITATION = /^(u+[hm]+|erm|euh|ähm?)$/;
const HESITATION_ODDS = -2;
const ANSWER_ODDS = 0.4;
/** Each `perOddsMs` is taken off the wait for one unit of log-odds that the turn is over. */
const END = { evenOddsMs: 1020, perOddsMs: 550, mostMs: 1800 };
/** A short request seldom has a long pause in it. */
const SHORT = { seconds: 2, soonerMs: 270 };
/** However sure the model is: a sentence's end sounds like a turn's, and a long turn has several. */
const LEAST_END = { ms: 320, perSecondMs: 150, mostMs: 600 };
/** A pause costs a model call. Unless the odds are good, it waits until shortly before the turn would end. */
const PAUSE = { leastMs: 160, goodOdds: 0.15, perOddsMs: 2000, leadMs: 150 };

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

function unfinishedOdds({ text, language = 'en' }: Evidence, weights: Weights): number {
  const words = wordsOf(text);
  if (HESITATION.test(words.at(-1) ?? '')) return HESITATION_ODDS;
  return /^en(glish)?$/.test(language) ? Math.min(0, score(wordFeatures(words), weights) - DANGLING_SCORE) : 0;
}

export function createTurnModel({ turn, words }: TurnWeights): TurnModel {
  return (evidence) => {
    const features = turnFeatures(evidence);
    const unfinished = unfinishedOdds(evidence, words);
    const isAnswer = wordsOf(evidence.text).length === 1 && unfinished === 0 && !features.trailsOff;
    const odds = Math.max(score(features, turn) + unfinished, isAnswer ? ANSWER_ODDS : Number.NEGATIVE_INFINITY);
    const seconds = secondsIn(evidence.activity.soundEnd - evidence.activity.start);
    const endMs = clamp(
      END.evenOddsMs - END.perOddsMs * odds - (seconds < SHORT.seconds ? SHORT.soonerMs : 0),
      Math.min(LEAST_END.mostMs, LEAST_END.ms + LEAST_END.perSecondMs * seconds),
      END.mostMs,
    );
    const doubtMs = (PAUSE.goodOdds - odds) * PAUSE.perOddsMs;
    return { pauseMs: clamp(PAUSE.leastMs + doubtMs, PAUSE.leastMs, endMs - PAUSE.leadMs), endMs };
  };
}
