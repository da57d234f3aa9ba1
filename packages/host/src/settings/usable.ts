import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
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

/** Each throws what using the value would. */
const CHECKS: Partial<Record<SettingName, (value: string, others: StoredSettings) => unknown>> = {
  language: checkLanguage,
  wakeWord: createWakePhrase,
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
