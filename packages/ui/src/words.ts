import { IntlMessageFormat } from 'intl-messageformat';
import { createElement, Fragment, type ReactNode } from 'react';
import { createStore } from './store.ts';

export { phrase } from '#protocol/index';

export interface Wording {
  /** Whose conventions dates and numbers follow. Undefined is the browser's. */
  locale?: string;
  /** The home's, in which times are shown. Undefined is the browser's. */
  timeZone?: string;
  /** By their English. English itself has none. */
  translations: ReadonlyMap<string, string>;
}

/** The root of the panel follows it, so only a memoised component has to follow it too. */
export const wording = createStore<Wording>({ translations: new Map() });

export const locale = (): string | undefined => wording.get().locale;

/** English that has two meanings is told apart by a prefix, as in `tokens|In`, which is never shown. */
const MEANING = /^\w+\|/;

const compiled = new Map<string, IntlMessageFormat>();
wording.subscribe(() => compiled.clear());

/** An ICU message in which apostrophes are plain text. */
export const compileMessage = (message: string): IntlMessageFormat =>
  new IntlMessageFormat(message.replaceAll("'", "''"), locale());

const messageFor = (english: string): string => wording.get().translations.get(english) ?? english.replace(MEANING, '');

function formatFor(english: string): IntlMessageFormat {
  const format = compiled.get(english) ?? compileMessage(messageFor(english));
  compiled.set(english, format);
  return format;
}

/** A sentence in the panel's language. Users' text goes in `values`, which are never read as a message. */
export const t = (english: string, values?: Record<string, string | number | boolean | null | undefined>): string =>
  values ? String(formatFor(english).format(values)) : messageFor(english);

/** A table of phrases, in the panel's language. */
export const translated = <Key extends string>(phrases: Record<Key, string>): Record<Key, string> =>
  Object.fromEntries(Object.entries<string>(phrases).map(([key, english]) => [key, t(english)])) as Record<Key, string>;

type Tag = (parts: ReactNode[]) => ReactNode;

const tag =
  (name: string, props?: object): Tag =>
  (parts) =>
    createElement(name, props, ...parts);

export const linkTo = (href: string): Tag => tag('a', { href });

const TAGS = { code: tag('code'), strong: tag('strong'), bdi: tag('bdi') };

/** As `t`, for a sentence with markup: `<code>`, `<strong>`, `<bdi>`, and the tags that `values` defines. */
export function rich(english: string, values?: Record<string, ReactNode | Tag>): ReactNode {
  return createElement(Fragment, null, ...[formatFor(english).format<ReactNode>({ ...TAGS, ...values })].flat());
}
