import { z } from 'zod';
import type { Tool } from '#agent/index';
import { DEFAULT_LANGUAGE } from '#language/files';
import { formatDuration } from '#language/formats';
import { common } from '#language/matcher/index';

export const MAX_TIMER_SECONDS = 7 * 86_400;

const duration = z.string().describe('Such as "90 minutes" or "1 hour 15 minutes".');

interface WithLength {
  seconds?: number;
  name?: string | null;
}

/**
 * The input of a tool that takes a length and a timer's name. A model gives the length as `duration`, in the units that
 * the user said, and code works out the `seconds` that the receipt keeps.
 */
export function lengthInput(name: z.ZodType<string | null | undefined>): {
  input: z.ZodType<WithLength>;
  forModel: Tool['forModel'];
} {
  const given = z.object({ seconds: z.number().nullish(), duration: duration.nullish(), name });
  return {
    input: given.transform(({ duration: words, seconds: number, ...named }, context) => {
      // A model may write a name as an identifier.
      const rest = words && named.name ? { name: named.name.replaceAll('_', ' ') } : named;
      const seconds = words?.trim() ? common.read<number>('duration', words) : (number ?? undefined);
      if (seconds !== undefined) return { seconds, ...rest };
      if (words?.trim()) context.addIssue(`duration needs numbers and units. ${duration.description}`);
      return rest;
    }),
    forModel: {
      input: z.object({ duration: duration.optional(), name }),
      restate(stored) {
        const { seconds, ...rest } = stored as WithLength;
        return seconds ? { duration: formatDuration(DEFAULT_LANGUAGE, seconds, 'written'), ...rest } : rest;
      },
    },
  };
}
