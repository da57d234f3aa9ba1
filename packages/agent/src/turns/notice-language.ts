import { usualLanguage } from '#language/detect';
import { languageOfRequest } from '#language/detect-request';
import type { EffectiveSettings } from '#protocol/index';

/** The language of a notice about a request whose loop is not running: that of its words, or else the setting. */
export const noticeLanguage = (text: string | null, settings?: Pick<EffectiveSettings, 'language'>): string =>
  languageOfRequest(text ?? '', usualLanguage(settings?.language));
