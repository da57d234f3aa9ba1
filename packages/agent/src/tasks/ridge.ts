import { dot } from '#models/embedding/vector';

/**
 * Kernel ridge regression at one point: the weights that best rebuild `query` from `points`. Unlike nearest-neighbour
 * votes, they discount what the points have in common, so that what tells them apart decides.
 */
export function ridgeWeights<Point>(options: {
  query: Point;
  points: Point[];
  /** Must be positive semi-definite. */
  kernel: (a: Point, b: Point) => number;
  ridge: number;
}): Float32Array {
  const { query, points, kernel, ridge } = options;
  // The Cholesky factor grows a row at a time. Substituting forwards through it is the same step as making a row.
  const factor: Float32Array[] = [];
  function substitute(point: Point): Float32Array {
    const solved = new Float32Array(factor.length + 1);
    factor.forEach((row, i) => {
      solved[i] = (kernel(point, points[i] as Point) - dot(row, solved)) / (row[i] as number);
    });
    return solved;
  }
  for (const point of points) {
    const row = substitute(point);
    row[factor.length] = Math.sqrt(kernel(point, point) + ridge - dot(row, row));
    factor.push(row);
  }

  const weights = substitute(query).subarray(0, points.length);
  for (let i = points.length - 1; i >= 0; i--) {
    const row = factor[i] as Float32Array;
    const weight = (weights[i] as number) / (row[i] as number);
    weights[i] = weight;
    for (let j = 0; j < i; j++) weights[j] = (weights[j] as number) - weight * (row[j] as number);
  }
  return weights;
}
