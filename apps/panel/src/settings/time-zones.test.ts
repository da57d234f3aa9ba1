import { expect, test } from 'vitest';
import { TIME_ZONES, todaysName } from './time-zones.ts';

test("every zone is offered under today's name, which stands for the same zone", () => {
  const resolved = (timeZone) => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  for (const zone of Intl.supportedValuesOf('timeZone')) expect(resolved(todaysName(zone))).toBe(resolved(zone));
  expect(TIME_ZONES).toMatchObject({ 'Asia/Kolkata': 'Asia/Kolkata', 'Europe/Kyiv': 'Europe/Kyiv' });
  expect(TIME_ZONES).not.toHaveProperty(['Asia/Calcutta']);
});
