/** Turns texts into unit vectors, off the calling thread. */
export interface Embedder {
  /** Names the model, so that vectors from two models are never compared. */
  readonly model: string;
  /** `background` work is done in small batches that yield to every other call. */
  embed(texts: string[], options?: { background?: boolean; signal?: AbortSignal }): Promise<Float32Array[]>;
  close(): Promise<void>;
}
