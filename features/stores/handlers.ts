import type { EffectiveSettings, Handlers, MethodName } from '#protocol/index';
import { readSource, writeExport, writeFolder } from './source.ts';
import type { Stores } from './stores.ts';

export function storeHandlers(
  stores: Stores,
  settings: () => EffectiveSettings,
): Handlers<Extract<MethodName, `store.${string}`>> {
  return {
    async 'store.list'() {
      await stores.started();
      await stores.roster.refresh();
      return { stores: stores.list(), removed: stores.removed() };
    },
    'store.revision.list': async ({ name }) => ({ revisions: await stores.revisionsOf(name) }),
    'store.call': async ({ name: store, function: name, ...call }, signal) => ({
      result: await stores.call({ ...call, store, name, signal, timeZone: settings().timeZone }),
    }),
    'store.publish': stores.publish,
    'store.join': stores.join,
    'store.offer': stores.offer,
    'store.activate': stores.activate,
    'store.rollback': ({ name, ...approval }) => stores.rollback(name, approval),
    'store.remove': stores.remove,
    async 'store.test'({ path, install }, signal) {
      const { name, files, path: origin } = await readSource(path);
      return stores.test({ name, files, origin, basedOn: install ? 'latest' : 'by-origin' }, signal);
    },
    async 'store.export'({ name, path, revision: wanted }) {
      const known = [...stores.list(), ...stores.removed()];
      const live = known.find((store) => store.name === name)?.revision ?? undefined;
      const { revision, files } = await stores.sourceOf(name, wanted ?? live);
      await (path.endsWith('.json') ? writeExport(path, { name, files }) : writeFolder(path, files));
      return { name, revision, say: `Wrote revision ${revision} of ${name} to ${path}.` };
    },
  };
}
