import { SaysoError } from '#protocol/errors';

/** Ends a call with nothing changed. A sentence that ends in a question mark is put to the user. */
export function refuse(sentence: string): never {
  throw new SaysoError('refused', sentence);
}
