import { type Command, call, defineSentences, type Sentences } from '#agent/index';
import { defineGrammar, type KnownName, knownNames } from '#language/matcher/index';
import { shippedApplications } from './panels/applications.ts';
import { spellingsOf, type Titled, withPanels } from './panels/names.ts';
import type { PanelPlace } from './panels/protocol.ts';
import type { Stores } from './stores.ts';

interface Named {
  store: string;
}

const has = (stores: Titled[], store: string): boolean => stores.some(({ name }) => name === store);

/** A request counts only if it names a Store that it can be done to, so "open the garage" is left to others. */
export function storeSentences(stores: Pick<Stores, 'list' | 'removed' | 'roster'>): Sentences {
  let shipping: Promise<Titled[]> | undefined;
  const shipped = (): Promise<Titled[]> => (shipping ??= shippedApplications());
  const tested = (): Titled[] =>
    stores.roster.tested().map(({ store, outline }) => ({ name: store, title: outline.title }));
  const restorable = (): Titled[] => stores.removed().filter(({ revision }) => revision);
  const hasPanel = (store: string): boolean => has(withPanels(stores.list()), store);

  async function names(): Promise<KnownName[]> {
    const all = [...stores.list(), ...tested(), ...restorable(), ...(await shipped())];
    return all.flatMap((store) => spellingsOf(store).map((name) => ({ name, value: store.name })));
  }

  const change =
    (tool: string, among: () => Titled[]) =>
    ({ store }: Named): Command | undefined =>
      has(among(), store) ? call(tool, { name: store }) : undefined;

  async function install({ store: name }: Named): Promise<Command | undefined> {
    if (!has(await shipped(), name) || has(stores.list(), name)) return undefined;
    // The user's own copy may have migrated the data beyond what the shipped one can open.
    if (has(restorable(), name)) return call('store_activate', { name });
    return { calls: ['application_test', 'store_publish'].map((tool) => ({ tool, arguments: { name } })) };
  }

  return defineSentences({
    grammar: defineGrammar({ source: 'features/stores/language', slots: { known_store: knownNames(names) } }),
    commands: {
      list: () => call('store_list'),
      publish: change('store_publish', tested),
      activate: change('store_activate', () => [...stores.list(), ...restorable()]),
      roll_back: change('store_rollback', () => stores.list().filter(({ previous }) => previous)),
      bring_back: change('store_activate', restorable),
      install,
      open: (captures: Named & PanelPlace) =>
        hasPanel(captures.store) ? call('panel_open', { ...captures }) : undefined,
      close: ({ store }: Partial<Named>) => (!store || hasPanel(store) ? call('panel_close', { store }) : undefined),
    },
  });
}
