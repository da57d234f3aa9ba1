/** A sentence of a reply, and the odds from 0 to 1 that in it the assistant says that it did, does or will do something. */
export interface ReadSentence {
  sentence: string;
  odds: number;
  /** The odds that it says that the assistant cannot or will not do something, or did not manage to. */
  declines: number;
}

/** From these odds on, a sentence is held until a receipt or the judge bears it out. */
export const DOUBTFUL_ODDS = 0.3;
/** From these odds on, a sentence is a claim, and no judge is needed to say so. */
export const SURE_ODDS = 0.9;
/** From these odds on, a request asks for an action. */
export const ACTION_ODDS = 0.5;

/** Reads any language, in milliseconds and with no language model. Neither method rejects. */
export interface ClaimReader {
  /**
   * Every sentence of the reply, in order. They join up to the reply again. A sentence's odds depend only on the request
   * and on the text up to its end, and are remembered, so a reply that is still growing can be read again at little cost.
   */
  readClaims(request: string, reply: string): Promise<ReadSentence[]>;
  /** The odds from 0 to 1 that a request wants something done, and not only said. */
  asksForAction(request: string): Promise<number>;
}
