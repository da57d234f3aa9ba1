export interface Usage {
  inputTokens?: number;
  outputTokens?: number;
}

/** A reply on its way. */
export interface Answer {
  id: string;
  /** Its pieces. It throws if the reply fails. */
  text: AsyncIterable<string> | Iterable<string>;
  /** Once the text is over. */
  usage(): Promise<Usage>;
}
