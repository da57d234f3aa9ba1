import { type Features, score, type Weights } from '#voice/listening/turn-features';

export interface Example {
  features: Features;
  isTrue: boolean;
  weight: number;
}

const RATE = 0.5;

/** Logistic regression with an L2 penalty, by full-batch AdaGrad from zero: the same data gives the same weights. */
export function fit(examples: Example[], { penalty, steps }: { penalty: number; steps: number }): Weights {
  const weights: Features = {};
  const squares = new Map<string, number>();
  for (let step = 0; step < steps; step++) {
    const slopes = new Map<string, number>();
    for (const { features, isTrue, weight } of examples) {
      const error = weight * (1 / (1 + Math.exp(-score(features, weights))) - Number(isTrue));
      for (const [name, value] of Object.entries(features)) slopes.set(name, (slopes.get(name) ?? 0) + error * value);
    }
    for (const [name, slope] of slopes) {
      const current = weights[name] ?? 0;
      const total = slope + (name === 'bias' ? 0 : penalty * current);
      const square = (squares.get(name) ?? Number.EPSILON) + total * total;
      squares.set(name, square);
      weights[name] = current - (RATE * total) / Math.sqrt(square);
    }
  }
  return weights;
}

/** To two decimals, without those below `least`. */
export function rounded(weights: Weights, least = 0): Weights {
  const entries = Object.entries(weights).map(([name, weight = 0]) => [name, Number(weight.toFixed(2))] as const);
  const kept = entries.filter(([name, weight]) => name === 'bias' || Math.abs(weight) >= least);
  return Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1)));
}
