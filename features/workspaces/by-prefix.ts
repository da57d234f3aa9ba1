import { usageError } from '#protocol/index';

/** A `like` pattern for the ids or digests that begin so. It matches nothing for other text. */
export const startingWith = (prefix: string): string =>
  /^[\da-f-]{4,}$/i.test(prefix) ? `${prefix.toLowerCase()}%` : '';

export function theOnly<Row>(rows: Row[], kind: 'workspace' | 'checkpoint' | 'proposal', given: string): Row {
  const [row, another] = rows;
  if (row && !another) return row;
  const problem = row ? `More than one ${kind} begins with` : `There is no ${kind}`;
  throw usageError(`${problem} "${given}". \`sayso ${kind}s\` lists them.`);
}
