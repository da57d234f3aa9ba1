/** Stands in the place of words that were erased. */
export const FORGOTTEN = '[forgotten]';
