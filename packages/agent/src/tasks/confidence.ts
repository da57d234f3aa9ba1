/** What is known about the best task for a request. */
export interface Evidence {
  /** Its examples' share in rebuilding the request: about 1 when they alone do, and 0 when they have no part. */
  vote: number;
  /** The request's cosine similarity to the mean of its examples, and to the nearest of them. */
  toCentre: number;
  toNearest: number;
  examples: number;
  /** Its lead over the next task, in vote plus similarity to the centre. */
  margin: number;
}

/** A confident wrong route costs more than an unsure one does. */
const MIN_PROBABILITY = 0.92;
/** The most examples a task had in the fit. */
const MAX_EXAMPLES = 24;

const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

/**
 * Two logistic regressions: that the request belongs to some task, and that this is the one. They were fitted with
 * the default encoder on catalogs of 2 to 150 tasks with 0 to 22 examples each, drawn from CLINC150 and SLURP. In the
 * small catalogs, half of the requests belonged to no task.
 */
export function isConfident({ vote, toCentre, toNearest, examples, margin }: Evidence): boolean {
  // The more examples a task has, the nearer to them any request comes by chance.
  const chance = 0.87 * Math.log(Math.min(examples, MAX_EXAMPLES));
  const inScope = logistic(0.8 * vote + 9.0 * toCentre + 3.2 * toNearest - chance - 2.4);
  return inScope * logistic(9.4 * margin - 0.5) >= MIN_PROBABILITY;
}
