export interface EmbedOptions {
  /** Yields to every other call, between any two texts. */
  background?: boolean;
  /** Shares the texts between several cores, each with a copy of the model that is dropped when the work dries up. */
  parallel?: boolean;
  signal?: AbortSignal;
}

/** Turns texts into unit vectors, off the calling thread. */
export interface Embedder {
  /** Names the model, so that vectors from two models are never compared. */
  readonly model: string;
  embed(texts: string[], options?: EmbedOptions): Promise<Float32Array[]>;
  close(): Promise<void>;
}
