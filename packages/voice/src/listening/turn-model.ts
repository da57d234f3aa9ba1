import { transcriptWords } from '#language/words';
import { clamp, type Evidence, score, turnFeatures, type Weights, wordFeatures } from './turn-features.ts';

/** Below this score an English request is plainly unfinished, as in "set a timer for". A higher score proves little. */
const DANGLING_SCORE = -1;
/** The training recordings are read aloud and have no "um" or one-word answers, so the odds of those are set by hand. */
const HESITATION = /^(u+[hm]+|erm|euh|ähm?)$/;
const HESITATION_ODDS = -2;
const ANSWER_ODDS = 0.4;
/** At these log-odds that the turn is over, the wait is shortest. `doubt` is how far the odds fall below them. */
const LIKELY_ODDS = 0;
/** A model's answer is seldom ready within `leastMs`, so a shorter one would only cut people off. */
const END = { leastMs: 576, perDoubtMs: 1500, mostMs: 1800 };
/** A `pause` event starts a model call, so with more doubt it comes later, and later still once a call has been wasted. */
const PAUSE = { leastMs: 128, perDoubtMs: 4000, leadMs: 256, inVainDoubt: 0.7 };

/** How much silence, from the last sound, makes a `pause`, and how much ends the turn. */
export interface Endpointing {
  pauseMs: number;
  endMs: number;
}

export type TurnModel = (evidence: Evidence) => Endpointing;

/** Two logistic regressions, fitted by `scripts/train-turn-model.ts`. */
interface TurnWeights {
  turn: Weights;
  words: Weights;
}

function unfinishedOdds({ text, language = 'en' }: Evidence, weights: Weights): number {
  const words = transcriptWords(text);
  if (HESITATION.test(words.at(-1) ?? '')) return HESITATION_ODDS;
  return /^en(glish)?$/.test(language) ? Math.min(0, score(wordFeatures(words), weights) - DANGLING_SCORE) : 0;
}

export function createTurnModel({ turn, words }: TurnWeights): TurnModel {
  return (evidence) => {
    const features = turnFeatures(evidence);
    const unfinished = unfinishedOdds(evidence, words);
    const isAnswer = transcriptWords(evidence.text).length === 1 && unfinished === 0 && !features.trailsOff;
    const odds = Math.max(score(features, turn) + unfinished, isAnswer ? ANSWER_ODDS : Number.NEGATIVE_INFINITY);
    const doubt = LIKELY_ODDS - odds;
    const endMs = clamp(END.leastMs + END.perDoubtMs * doubt, END.leastMs, END.mostMs);
    const pauseMs = PAUSE.leastMs + PAUSE.perDoubtMs * (doubt + (evidence.discarded ? PAUSE.inVainDoubt : 0));
    return { pauseMs: clamp(pauseMs, PAUSE.leastMs, endMs - PAUSE.leadMs), endMs };
  };
}
