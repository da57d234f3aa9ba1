const PAIR = /^([+-]?\d+(?:\.\d+)?) *, *([+-]?\d+(?:\.\d+)?)$/;

/** Reads a place that is written as "latitude, longitude". */
export function coordinatesIn(place: string): { latitude: number; longitude: number; isOnEarth: boolean } | undefined {
  const [, first, second] = PAIR.exec(place) ?? [];
  if (!first) return undefined;
  const [latitude, longitude] = [Number(first), Number(second)];
  return { latitude, longitude, isOnEarth: Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 };
}
