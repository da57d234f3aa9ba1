import type { Client } from '#client/index';
import { isTimeZone, type SettingName } from '#protocol/index';
import { kept, watchQuery, wording } from '#ui/index.ts';

const FILES = Object.entries(
  import.meta.glob<Record<string, string>>(['../language/*.json', '../../../features/*/panel/language/*.json'], {
    import: 'default',
  }),
).map(([path, load]) => ({ language: path.replace(/^.*\/|\.json$/g, ''), load }));

export const PANEL_LANGUAGES: string[] = [...new Set(['en', ...FILES.map(({ language }) => language)])];

/** The `language` setting as last seen, which serves until there is a connection, and on the login page. */
export const chosenLanguage = kept('language', 'auto');

const languageOf = (locale: string): string => locale.replace(/-.*/, '');

const among = (locales: readonly string[]): string | undefined =>
  locales.map(languageOf).find((language) => PANEL_LANGUAGES.includes(language));

/** The browser's first language, if the panel has it. */
export const browserLanguage = (): string | undefined => among([navigator.language]);

const wanted = (): string => among([chosenLanguage.get(), ...navigator.languages]) ?? 'en';

/** Fetches the wanted language, and shows it. If it cannot be fetched, the panel stays as it is. */
export async function showLanguage(): Promise<void> {
  const language = wanted();
  const loading = FILES.filter((file) => file.language === language).map(({ load }) => load());
  const files = await Promise.all(loading).catch(() => undefined);
  if (!files || language !== wanted()) return;
  document.documentElement.lang = language;
  wording.set({
    ...wording.get(),
    locale: navigator.languages.find((locale) => languageOf(locale) === language) ?? language,
    translations: new Map(files.flatMap(Object.entries)),
  });
}
chosenLanguage.subscribe(showLanguage);

/** Returns the way to stop. A talk-only device may not read the settings, and keeps its browser's language and zone. */
export function followLanguageAndZone(client: Client): () => void {
  return watchQuery(client, {
    method: 'settings.list',
    params: {},
    topic: 'settings',
    onFetched({ data }) {
      if (!data) return;
      const inForce = (setting: SettingName): string =>
        String(data.settings.find(({ name }) => name === setting)?.value);
      chosenLanguage.set(inForce('language'));
      const timeZone = inForce('timeZone');
      // A browser may be too old to know the zone.
      if (isTimeZone(timeZone) && timeZone !== wording.get().timeZone) wording.set({ ...wording.get(), timeZone });
    },
  }).stop;
}
