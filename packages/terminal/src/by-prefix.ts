import { usageError } from '#protocol/index';

/** The one thing whose id starts with `prefix`. `listedBy` is the command that shows the ids. */
export function byPrefix<Thing extends { id: string }>(
  things: Thing[],
  prefix: string,
  { noun, listedBy }: { noun: string; listedBy: string },
): Thing {
  const [found, another] = things.filter(({ id }) => prefix && id.startsWith(prefix.toLowerCase()));
  if (found && !another) return found;
  throw usageError(
    `${found ? 'More than one' : 'No'} ${noun}'s id starts with "${prefix}". \`${listedBy}\` lists them.`,
  );
}
