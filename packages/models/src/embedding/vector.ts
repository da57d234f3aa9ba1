export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

/** Adds `scale` times `vector` to `target`, and returns `target`. */
export function addScaled(target: Float32Array, vector: Float32Array, scale: number): Float32Array {
  for (let i = 0; i < vector.length; i++) target[i] = (target[i] as number) + scale * (vector[i] as number);
  return target;
}

/** The vector at length one. A zero vector stays zero. */
export function unit(vector: Float32Array): Float32Array {
  return addScaled(new Float32Array(vector.length), vector, 1 / (Math.sqrt(dot(vector, vector)) || 1));
}
