import { readFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { z } from 'zod';
import { type FetchOptions, fetchModelFile } from '#models/files';
import { SaysoError, usageError } from '#protocol/index';
import { DEFAULT_VOICE } from './speech.ts';

/** The voice for a language that the settings name none for. */
export const STOCK_VOICES = new Map(
  [
    DEFAULT_VOICE,
    'ca_ES-upc_ona-medium',
    'cs_CZ-jirka-medium',
    'da_DK-talesyntese-medium',
    'de_DE-thorsten-medium',
    'es_ES-davefx-medium',
    'fi_FI-harri-medium',
    'fr_FR-siwis-medium',
    'hu_HU-anna-medium',
    'it_IT-paola-medium',
    'nl_BE-nathalie-medium',
    'no_NO-talesyntese-medium',
    'pl_PL-gosia-medium',
    'pt_BR-faber-medium',
    'ro_RO-mihai-medium',
    'ru_RU-denis-medium',
    'sk_SK-lili-medium',
    'sv_SE-nst-medium',
  ].map((voice) => [voice.slice(0, 2), voice]),
);

const configSchema = z.object({
  audio: z.object({ sample_rate: z.int().positive() }),
  espeak: z.object({ voice: z.string() }),
  language: z.object({ family: z.string() }).optional(),
  inference: z.object({ noise_scale: z.number(), length_scale: z.number(), noise_w: z.number() }),
  phoneme_type: z.literal('espeak').optional(),
  phoneme_id_map: z.record(z.string(), z.array(z.int())),
});

export interface PiperVoice {
  path: string;
  config: z.infer<typeof configSchema>;
}

export function voiceFiles(voice: string) {
  const pair = (repo: string, path: string) => ({ model: { repo, path }, config: { repo, path: `${path}.json` } });
  if (voice.endsWith('.onnx')) return pair(dirname(resolve(voice)), basename(voice));
  const [, locale, language, name, quality] = /^(([a-z]{2,3})_[A-Z]{2})-([\p{L}\w]+)-(\w+)$/u.exec(voice) ?? [];
  if (!locale) {
    throw usageError(`"${voice}" is not a voice. Give a name such as ${DEFAULT_VOICE}, or an .onnx file.`);
  }
  return pair('rhasspy/piper-voices', `${language}/${locale}/${name}/${quality}/${voice}.onnx`);
}

export async function fetchVoice(voice: string, options: FetchOptions): Promise<PiperVoice> {
  const files = voiceFiles(voice);
  const configPath = await fetchModelFile(files.config, options);
  const config = await readFile(configPath, 'utf8')
    .then((json) => configSchema.parse(JSON.parse(json)))
    .catch((cause: unknown) => {
      throw new SaysoError('model', `${configPath} does not describe a Piper voice with eSpeak phonemes.`, { cause });
    });
  return { config, path: await fetchModelFile(files.model, options) };
}
