import { messageOf, SaysoError } from '#protocol/errors';
import type { DatabaseLocation } from './database.ts';

/** Why the database cannot be reached, without its address, which may hold a password. */
export function unusable(location: DatabaseLocation, error: unknown): SaysoError {
  if (error instanceof SaysoError && error.code === 'database') return error;
  const cause = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  if ('dir' in location)
    return new SaysoError('database', `The database in ${location.dir} cannot be opened (${cause}).`);
  const advice = cause.includes('"vector"') ? 'Install pgvector on it' : 'Check SAYSO_DATABASE_URL and the server';
  return new SaysoError('database', `The Postgres server cannot be used (${cause}). ${advice}.`);
}
