import { z } from 'zod';
import { builtinTool, type Tool } from '#agent/index';
import { refuse } from '#protocol/index';
import { changeLayout, readLayout, withPanel } from './layout.ts';
import { storeNamed, type Titled } from './names.ts';
import { panelPlaceSchema } from './protocol.ts';

const store = z.string().max(100).describe("The application's name");

const choicesAmong = (stores: Titled[]): string =>
  stores.length > 0
    ? `These have one: ${stores.map(({ name }) => name).join(', ')}.`
    : 'No application has one yet. You can install one on the Stores page, or ask me to make one.';

export const requirePanel = (stores: Titled[], words: string): Titled =>
  storeNamed(stores, words) ?? refuse(`There is no panel called ${words}. ${choicesAmong(stores)}`);

export function panelTools(available: () => Titled[]): Tool[] {
  const open = builtinTool({
    name: 'panel_open',
    description: "Open an application's panel beside the conversation, or move or resize one that is open.",
    input: z.object({ store, ...panelPlaceSchema.shape }),
    effect: 'change',
    async run({ store: words, ...place }, { db }) {
      const { name, title } = requirePanel(available(), words);
      const before = await changeLayout(db, available(), (layout) => withPanel(layout, name, place));
      const wasOpen = before.some((panel) => panel.store === name);
      const verb = !wasOpen ? 'Opened' : place.position ? 'Moved' : place.size && 'Resized';
      return { say: verb ? `${verb} the ${title} panel.` : `The ${title} panel is open.` };
    },
  });

  const close = builtinTool({
    name: 'panel_close',
    description: 'Close a panel, or all of them.',
    input: z.object({ store: store.optional().describe('Leave it out to close all') }),
    effect: 'change',
    async run({ store: words }, { db }) {
      const named = words ? requirePanel(available(), words) : undefined;
      const stays = (panel: { store: string }): boolean => named !== undefined && panel.store !== named.name;
      const before = await changeLayout(db, available(), (layout) => layout.filter(stays));
      if (before.every(stays)) refuse(named ? `The ${named.title} panel isn't open.` : 'No panel is open.');
      return { say: named ? `Closed the ${named.title} panel.` : 'Closed the panels.' };
    },
  });

  const list = builtinTool({
    name: 'panel_list',
    description: 'Read which panels are open, in order, and which applications have one.',
    input: z.object({}),
    effect: 'read',
    async run(_input, { db }) {
      const layout = await readLayout(db, available());
      const names = layout.map((panel) => panel.store).join(', ');
      return {
        say: `${names ? `Open: ${names}.` : 'No panel is open.'} ${choicesAmong(available())}`,
        data: { layout },
      };
    },
  });
  return [open, close, list];
}
