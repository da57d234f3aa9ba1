import { NETWORK } from '#models/embedding/model-files';
import { addScaled, dot } from '#models/embedding/vector';

const LAYERS = [1, 3, 5];

/** What can be read from one text. `outcome` is the odds of a claim if an action was asked for. */
export type Head = 'action' | 'words' | 'claim' | 'outcome' | 'declines';

/** The mean of a text's tokens at several depths, and a 1 for the bias. */
export function featuresOf(layers: Float32Array[]): Float32Array {
  const { width } = NETWORK;
  const features = new Float32Array(LAYERS.length * width + 1).fill(1, -1);
  for (const [index, layer] of LAYERS.entries()) {
    const states = layers[layer] as Float32Array;
    const mean = features.subarray(index * width, (index + 1) * width);
    for (let at = 0; at < states.length; at += width) {
      addScaled(mean, states.subarray(at, at + width), width / states.length);
    }
  }
  return features;
}

export const oddsOf = (features: Float32Array, weights: Float32Array): number =>
  1 / (1 + Math.exp(-dot(features, weights)));
