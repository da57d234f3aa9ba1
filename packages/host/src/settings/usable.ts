import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { common, says } from '#language/matcher/index';
import { isBackchannel, isStop } from '#language/phrases';
import { coordinatesIn } from '#protocol/coordinates';
import { type SettingName, usageError } from '#protocol/index';
import { createWakePhrase } from '#voice/listening/wake';
import { voiceFiles } from '#voice/tts/piper-files';
import { checkLanguage } from '#voice/whisper/languages';
import { whisperRepo } from '#voice/whisper/model-files';
import type { StoredSettings } from './stored.ts';

function requireThere(path: string): void {
  if (isAbsolute(path) && !existsSync(path)) throw usageError(`There is no ${path} on the host.`);
}

/** A speech server has names of its own for its voices. */
function checkVoice(voice: string, { speechUrl }: StoredSettings): void {
  if (speechUrl) return;
  voiceFiles(voice);
  requireThere(voice);
}

/** In other scripts, one character can be a whole name. */
const LONE_LETTER = /^\P{L}*[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]\P{L}*$/u;

function checkWakeWord(phrase: string): void {
  createWakePhrase(phrase);
  const isEveryday = says(common, 'function_word', phrase) || isBackchannel(phrase) || isStop(phrase);
  const isOneWord = !/\s/.test(phrase.trim());
  if ((isEveryday && isOneWord) || (LONE_LETTER.test(phrase) && !/\d/.test(phrase))) {
    throw usageError(
      `Everyday talk would wake Sayso if the wake word were ${JSON.stringify(phrase)}. Choose a name or phrase of two or more syllables.`,
    );
  }
}

function checkPlace(place: string): void {
  if (coordinatesIn(place)?.isOnEarth === false)
    throw usageError(`There is no place at ${place}. Latitude runs from -90 to 90, and longitude from -180 to 180.`);
  if (!/[\p{L}\p{N}]/u.test(place)) throw usageError('The place needs a name, or a latitude and a longitude.');
}

/** Each throws what using the value would. */
const CHECKS: Partial<Record<SettingName, (value: string, others: StoredSettings) => unknown>> = {
  language: checkLanguage,
  wakeWord: checkWakeWord,
  place: checkPlace,
  whisperModel: (model) => requireThere(whisperRepo(model)),
  voice: checkVoice,
  voices(pairs, others) {
    for (const pair of pairs.split(',')) checkVoice(pair.slice(pair.indexOf('=') + 1).trim(), others);
  },
};

/**
 * Refuses a new value that has the right form and could never work. Stored values are not held to this, so that one bad
 * wake word does not stop every request.
 */
export function requireUsable(changed: StoredSettings, inForce: StoredSettings): void {
  for (const [name, value] of Object.entries(changed)) {
    if (value !== undefined) CHECKS[name as SettingName]?.(String(value), inForce);
  }
}
