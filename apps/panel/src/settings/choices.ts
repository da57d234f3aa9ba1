import { WHISPER_LANGUAGES } from '#voice/whisper/languages';
import { ENGLISH_SIZES, SIZES } from '#voice/whisper/sizes';

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

export const LANGUAGES: Record<string, string> = Object.fromEntries([
  ['auto', 'Whichever is spoken'],
  ...WHISPER_LANGUAGES.map((code) => [code, languageNames.of(code) ?? code] as const).sort(([, a], [, b]) =>
    a.localeCompare(b),
  ),
]);

export const WHISPER_MODELS: Record<string, string> = Object.fromEntries([
  ...SIZES.map((size) => [size, size]),
  ...ENGLISH_SIZES.map((size) => [size, size.replace('.en', ', English only')]),
]);

export const TIME_ZONES: Record<string, string> = Object.fromEntries([
  ['', 'That of the device'],
  ...['UTC', ...Intl.supportedValuesOf('timeZone')].map((zone) => [zone, zone.replaceAll('_', ' ')]),
]);
