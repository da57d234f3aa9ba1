import { messageOf } from '#protocol/index';
import { phrase, translated } from '#ui/index.ts';

export const INSECURE_ORIGIN = phrase(
  'Browsers allow the microphone only on localhost or over HTTPS. Open Sayso at one of those, or type instead.',
);
export const NO_SOUND = phrase(
  'The browser cannot start its sound. Connect a loudspeaker or headphones, then try again.',
);
export const MICROPHONE_LOST = phrase('The microphone was disconnected. Connect it again, or type instead.');

const BY_NAME: Record<string, string> = {
  NotAllowedError: phrase(
    "The microphone is blocked. Allow it in the browser's settings for this site, then try again.",
  ),
  NotFoundError: phrase('No microphone was found. Connect one, then try again.'),
  NotReadableError: phrase('The microphone could not be opened. Close any other program that uses it, then try again.'),
};

export const microphoneProblem = (error: unknown): string =>
  (error instanceof Error && translated(BY_NAME)[error.name]) || messageOf(error);
