import type { Tensor } from 'onnxruntime-common';
import { ort } from '#models/onnx';

/** A matrix that is fitted by Adam. */
export interface Parameter {
  name: string;
  tensor: Tensor;
  descend(slopes: Float32Array, rate: number): void;
  /** At a byte a value. */
  packed(): { name: string; shape: number[]; step: number; levels: string };
}

export function createParameter(name: string, shape: [number, number], initial: () => number): Parameter {
  const values = Float32Array.from({ length: shape[0] * shape[1] }, initial);
  const [means, squares] = [new Float32Array(values.length), new Float32Array(values.length)];
  return {
    name,
    tensor: new ort.Tensor(values, shape),
    descend(slopes, rate) {
      for (let at = 0; at < values.length; at++) {
        const slope = slopes[at] as number;
        const mean = 0.9 * (means[at] as number) + 0.1 * slope;
        const square = 0.99 * (squares[at] as number) + 0.01 * slope * slope;
        means[at] = mean;
        squares[at] = square;
        values[at] = (values[at] as number) - (rate * mean) / (Math.sqrt(square) + 1e-8);
      }
    },
    packed() {
      const step = values.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0) / 127;
      const levels = Int8Array.from(values, (value) => Math.round(value / step));
      return { name, shape, step, levels: Buffer.from(levels.buffer).toString('base64') };
    },
  };
}
