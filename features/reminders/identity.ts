import { DEFAULT_LANGUAGE } from '#language/files';
import type { Phrases } from '#language/schedule/types';
import { oneLine } from '#language/sentence';
import { SaysoError } from '#protocol/index';
import type { Listener } from './replies.ts';
import { isWaking } from './sentences/grammar.ts';

/** Marks that are part of a name or a number stay: "C#", "5%", "1.50", "-3". */
const PUNCTUATION = /(?![#%])\p{P}(?!\d)/gu;

function plainSubject(text: string): string {
  return oneLine(text.normalize('NFKC').toLowerCase().replace(/['’]/g, '').replace(PUNCTUATION, ' '));
}

/** The subject and the schedule that a new reminder would have. Undefined when its time is not understood. */
export async function identifyReminder(
  { text, when }: { text?: string | null; when?: Phrases },
  moment: Omit<Listener, 'language'> & { language?: string },
): Promise<object | undefined> {
  if (!text || !when) return undefined;
  const { resolveSchedule } = await import('./schedule/resolve.ts');
  try {
    const { dueAt, repeat } = await resolveSchedule(when, {
      language: DEFAULT_LANGUAGE,
      ...moment,
      waking: isWaking(oneLine(text)),
    });
    // Repeats that first come at the same instant are the same, whichever day they are counted from.
    return { subject: plainSubject(text), dueAt, repeat: repeat && { ...repeat, start: null } };
  } catch (error) {
    if (error instanceof SaysoError) return undefined;
    throw error;
  }
}
