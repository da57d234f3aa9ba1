/** A time zone in which it is now this hour. */
export function zoneAtHour(hour: number): string {
  const behind = ((new Date().getUTCHours() - hour + 36) % 24) - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

/** A time zone in which it is about noon, so that "today" cannot end during a test. */
export const middayZone = (): string => zoneAtHour(12);
