/** The bits of an IEEE half-precision float, for a finite number that is not negative. */
export function floatToHalf(value: number): number {
  const exponent = Math.max(-14, Math.floor(Math.log2(value)));
  return ((exponent + 14) << 10) + Math.round(value * 2 ** (10 - exponent));
}

export function halfToFloat(half: number): number {
  const exponent = (half >> 10) & 31;
  const fraction = (half & 1023) / 1024;
  return (half >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}
