import { type CommandParser, call } from '#agent/index';
import { ASKING, bareRequest, forms } from '#language/request';
import type { Stores } from './stores.ts';

const KIND = '(?:store|app|application)';
const NAMED = `(?:the |my )?(?:${KIND} )?(?<name>.+?)(?: ${KIND})?`;
const VERSION = '(?:version|revision)';

const listing = forms(
  /\b(?:stores|apps|applications)\b/i,
  `${ASKING}(?:list |show )?(?:all )?my (?:stores|apps|applications)`,
  '(?:what|which) (?:stores|apps|applications) (?:do i have(?: installed)?|are installed)',
);

const changes = {
  store_publish: forms(/publish/i, `publish (?:the new ${VERSION} of )?${NAMED}`),
  store_activate: forms(/activate/i, `activate (?:the (?:latest|new) ${VERSION} of )?${NAMED}`),
  store_rollback: forms(
    /back|revert|undo/i,
    `(?:roll ?back|revert) ${NAMED}(?: to (?:the|its) (?:previous|last|old) ${VERSION})?`,
    `roll ${NAMED} back(?: to (?:the|its) (?:previous|last|old) ${VERSION})?`,
    `go back to the (?:previous|last|old) ${VERSION} of ${NAMED}`,
    `undo the (?:last )?(?:update|upgrade) (?:to|of) ${NAMED}`,
  ),
};

const bringBack = forms(
  /back|restore|reinstall|activate/i,
  `(?:bring back|restore|reinstall|(?:re)?activate) ${NAMED}`,
  `bring ${NAMED} back`,
);

const spoken = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '')
    .replace(/(?<=.)(store|app)$/, '');

const storeCalled = (said: string, stores: { name: string; title: string }[]): string | undefined =>
  stores.find(({ name, title }) => [name, title].some((known) => spoken(known) === spoken(said)))?.name;

/** Understands a request only if it names a Store that exists, by its name or its title. */
export function lifecycleCommands(stores: Stores): CommandParser {
  return async (request) => {
    const text = bareRequest(request);
    if (listing(text)) return call('store_list');
    for (const [tool, read] of Object.entries(changes)) {
      const said = read(text)?.name;
      if (!said) continue;
      const tested = stores.roster.tested().map(({ store, outline }) => ({ name: store, title: outline.title }));
      const summaries = stores.list();
      const candidates = {
        store_publish: tested,
        store_rollback: summaries.filter(({ previous }) => previous),
      }[tool];
      const name = storeCalled(said, candidates ?? summaries);
      if (name) return call(tool, { name });
    }
    const wanted = bringBack(text)?.name;
    const restorable = stores.removed().filter(({ revision }) => revision);
    const name = wanted && storeCalled(wanted, restorable);
    return name ? call('store_activate', { name }) : undefined;
  };
}
