/** A time zone in which it is about noon, so that "today" cannot end during a test. */
export function middayZone(): string {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}
