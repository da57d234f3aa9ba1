import { isTimeZone, type Overrides } from '#protocol/settings';

/** The zone that a client gives as `?timeZone=` stands in for the system's, so the `timeZone` setting still wins. */
export function inClientZone(overrides: Overrides, { searchParams }: URL): Overrides {
  const zone = searchParams.get('timeZone');
  return zone && isTimeZone(zone) ? { ...overrides, systemTimeZone: zone } : overrides;
}
