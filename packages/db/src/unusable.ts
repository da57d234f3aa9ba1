import { messageOf, SaysoError } from '#protocol/index';
import type { DatabaseLocation } from './location.ts';

const FULL = /no space left|ENOSPC|file too large|EFBIG|quota exceeded|EDQUOT/i;

/** The SQLSTATEs that are no fault of the query: connection, resources, shutdown, disk, and a server turned read-only. */
const OUTAGE = /^(08|53|57P|58|25P03|25006)/;

/** Takes an error that Postgres raised. It has no code for a quota or a limit on a file's size. */
export const isOutage = ({ code = '', message }: { code?: string; message: string }): boolean =>
  OUTAGE.test(code) || (code === 'XX000' && FULL.test(message));

/** Why the database cannot be reached, without its address, which may hold a password. */
export function unusable(location: DatabaseLocation, error: unknown): SaysoError {
  if (error instanceof SaysoError && error.code === 'database') return error;
  const cause = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  if (FULL.test(cause)) {
    const whose = 'dir' in location ? `The disk that holds ${location.dir}` : "The Postgres server's disk";
    return new SaysoError('database', `${whose} is full. Free some space, and try again.`);
  }
  if ('dir' in location)
    return new SaysoError('database', `The database in ${location.dir} cannot be used (${cause}).`);
  const advice = cause.includes('"vector"') ? 'Install pgvector on it' : 'Check SAYSO_DATABASE_URL and the server';
  return new SaysoError('database', `The Postgres server cannot be used (${cause}). ${advice}.`);
}
