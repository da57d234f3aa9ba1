import { capitalised, locale, t } from '#ui/index.ts';
import { WHISPER_LANGUAGES } from '#voice/whisper/languages';
import { ENGLISH_SIZES, SIZES } from '#voice/whisper/sizes';

export function spokenLanguages(): Record<string, string> {
  const names = new Intl.DisplayNames(locale(), { type: 'language' });
  const named = WHISPER_LANGUAGES.map((code) => [code, capitalised(names.of(code) ?? code)] as const);
  return Object.fromEntries([
    ['auto', t('Whichever is spoken')],
    ...named.sort(([, a], [, b]) => a.localeCompare(b, locale())),
  ]);
}

export const whisperModels = (): Record<string, string> =>
  Object.fromEntries([
    ...SIZES.map((size) => [size, size]),
    ...ENGLISH_SIZES.map((size) => [size, t('{size}, English only', { size: size.replace('.en', '') })]),
  ]);
