import { sha256 } from '#runtime/sha256';

/** The same for equal arguments, whatever the order of their keys. A null field counts as a missing one. */
export function fingerprint(tool: string, input: unknown): string {
  const canonical = JSON.stringify([tool, input], (_key, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([, field]) => field !== null)
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value,
  );
  return sha256(canonical);
}
