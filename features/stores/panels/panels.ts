import type { Commit, Feature, Needs } from '#agent/index';
import { noteChanges } from '#agent/undo/notes';
import { type Receipt, refuse } from '#protocol/index';
import { logFailure } from '#runtime/log';
import type { StoreSummary } from '../protocol.ts';
import type { Stores } from '../stores.ts';
import { shippedApplications, shippedTestTool, testShipped } from './applications.ts';
import { changeLayout, type Layout, readLayout, withPanel } from './layout.ts';
import { storeNamed, withPanels } from './names.ts';
import { nextMidnight } from './next-midnight.ts';
import { type Noted, noteClick } from './note-click.ts';
import type { PanelPlace, panelMethods } from './protocol.ts';
import { panelTools, requirePanel } from './tools.ts';

type Methods = keyof typeof panelMethods | 'application.list' | 'application.test';

export interface Panels extends Required<Pick<Feature<Methods>, 'handlers' | 'tools'>> {
  open(store: string): Promise<void>;
  close(store: string): Promise<void>;
}

export function createPanels({ db, events, hostId }: Needs<'db' | 'events' | 'hostId'>, stores: Stores): Panels {
  const available = (): StoreSummary[] => withPanels(stores.list());
  const tools = [...panelTools(available), shippedTestTool(stores)];

  async function change(how: (layout: Layout) => Layout): Promise<void> {
    await db.transaction().execute((tx) => changeLayout(tx, available(), how));
    events.emit({ type: 'panels' });
  }
  async function open(store: string, place: PanelPlace = {}): Promise<void> {
    const { name } = requirePanel(available(), store);
    await change((layout) => withPanel(layout, name, place));
  }
  const close = (store: string): Promise<void> => change((layout) => layout.filter((panel) => panel.store !== store));

  function onSuccess({ tool, effect, arguments: input }: Receipt): void {
    if (effect === 'change' && tools.some(({ name }) => name === tool)) events.emit({ type: 'panels' });
    // What the agent has just built is shown, if it has a panel and there is room.
    if (tool === 'store_publish') open(String(Object(input).name)).catch(() => {});
  }
  events.onEvent((event, { relayed }) => {
    // Deferred, so that every listener gets the events in their order.
    if (!relayed && event.type === 'turn.receipt' && event.receipt.status === 'succeeded')
      queueMicrotask(() => onSuccess(event.receipt));
  });

  return {
    open,
    close,
    tools: () => tools,
    handlers: (settings) => ({
      'application.list': async () => ({ applications: await shippedApplications() }),
      'application.test': ({ name }, signal) => testShipped(stores, name, signal),
      async 'panel.list'() {
        const live = available();
        const panels = (await readLayout(db, live)).map(({ store, size }) => {
          const { title, revision } = live.find(({ name }) => name === store) as StoreSummary;
          return { store, title, revision, size };
        });
        return { panels };
      },
      'panel.open': ({ store, ...place }) => open(store, place).then(() => ({})),
      'panel.close': ({ store }) => close(store).then(() => ({})),
      async 'panel.read'({ store }) {
        const panel = await stores.panelOf(store);
        if (!panel) refuse(`No live Store called ${store} has a panel.`);
        return panel;
      },
      async 'panel.query'(call, signal) {
        const { timeZone } = settings();
        const midnight = nextMidnight(new Date(), timeZone);
        const data = await stores.call({ ...call, effect: 'read', timeZone, signal });
        return { data, dayEndsInMs: midnight.getTime() - Date.now() };
      },
      // With no signal: a click's change goes through, even if the page has closed.
      async 'panel.act'(call) {
        const { store, name, input, conversationId } = call;
        let written: string | undefined;
        const onWritten = (): void => {
          written = `Ran ${name} with ${JSON.stringify(input ?? {})}.`;
        };
        let noted: Noted | undefined;
        const commit: Commit = (work, { isPartial }) =>
          db.transaction().execute(async (tx) => {
            noted = { isPartial, changes: (await noteChanges(tx, () => work(tx))).changes };
          });
        const { timeZone } = settings();
        const data = await stores.call({ ...call, effect: 'change', timeZone, onWritten, commit });
        const say: unknown = typeof data === 'string' ? data : Object(data).say;
        const said = (typeof say === 'string' && say.trim()) || written;
        if (conversationId && said) {
          const title = storeNamed(stores.list(), store)?.title ?? store;
          // The change is committed, so the panel must not hear that it failed.
          const turnId = await noteClick(db, { conversationId, hostId, title, said, noted }).catch(
            logFailure('noting a click in a panel failed'),
          );
          if (turnId) events.emit({ type: 'panel.noted', turnId, conversationId });
        }
        return { data };
      },
    }),
  };
}
