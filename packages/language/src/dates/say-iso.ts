import { sayCalendar } from './say.ts';

const ISO =
  /^(?<day>[12]\d{3}-\d\d-\d\d)?(?:(?:^|[T ])(?<clock>\d\d:\d\d)(?<seconds>:\d\d)?(?:\.0+)?(?<offset>Z|[+-]\d\d:\d\d)?)?$/;

/** An ISO 8601 date, time or both, as a language says it. Anything else, such as the 30th of February, gives undefined. */
export function sayIso(text: string, language: string): string | undefined {
  const { day, clock, seconds = ':00', offset } = ISO.exec(text)?.groups ?? {};
  const written = `${day ?? '2000-01-01'}T${clock ?? '00:00'}${seconds}`;
  const wall = new Date(`${written}Z`);
  if (!(day || clock) || !wall.toJSON()?.startsWith(written)) return undefined;
  const said = sayCalendar(wall, language, {
    ...(day && { dateStyle: 'full' }),
    ...(clock && { timeStyle: seconds === ':00' ? 'short' : 'medium' }),
  });
  return offset ? `${said} UTC${offset.replace(/^Z|^.00:00|:00$|(?<=^.)0/g, '')}` : said;
}
