import { z } from 'zod';
import { builtinTool, type Tool } from '#agent/index';
import { DEFAULT_LANGUAGE } from '#language/files';
import { refuse } from '#protocol/index';
import { say } from '../say.ts';
import { changeLayout, readLayout, withPanel } from './layout.ts';
import { storeNamed, type Titled } from './names.ts';
import { panelPlaceSchema } from './protocol.ts';

const store = z.string().max(100).describe("The application's name");

const choicesAmong = (stores: Titled[], language: string): string =>
  say(language, stores.length > 0 ? 'with_panels' : 'none_with_panels', {
    names: stores.map(({ name }) => name).join(', '),
  });

export const requirePanel = (stores: Titled[], words: string, language = DEFAULT_LANGUAGE): Titled =>
  storeNamed(stores, words) ?? refuse(`${say(language, 'no_such_panel', { words })} ${choicesAmong(stores, language)}`);

export function panelTools(available: () => Titled[]): Tool[] {
  const open = builtinTool({
    name: 'panel_open',
    description: "Open an application's panel beside the conversation, or move or resize one that is open.",
    input: z.object({ store, ...panelPlaceSchema.shape }),
    effect: 'change',
    async run({ store: words, ...place }, { db, language }) {
      const { name, title } = requirePanel(available(), words, language);
      const before = await changeLayout(db, available(), (layout) => withPanel(layout, name, place));
      const wasOpen = before.some((panel) => panel.store === name);
      const change = !wasOpen ? 'panel_opened' : place.position ? 'panel_moved' : place.size && 'panel_resized';
      return { say: say(language, change ?? 'panel_is_open', { title }) };
    },
  });

  const close = builtinTool({
    name: 'panel_close',
    description: 'Close a panel, or all of them.',
    input: z.object({ store: store.optional().describe('Leave it out to close all') }),
    effect: 'change',
    async run({ store: words }, { db, language }) {
      const named = words ? requirePanel(available(), words, language) : undefined;
      const stays = (panel: { store: string }): boolean => named !== undefined && panel.store !== named.name;
      const before = await changeLayout(db, available(), (layout) => layout.filter(stays));
      if (before.every(stays)) refuse(say(language, named ? 'panel_not_open' : 'none_open', { title: named?.title }));
      return { say: say(language, named ? 'panel_closed' : 'panels_closed', { title: named?.title }) };
    },
  });

  const list = builtinTool({
    name: 'panel_list',
    description: 'Read which panels are open, in order, and which applications have one.',
    input: z.object({}),
    effect: 'read',
    async run(_input, { db, language }) {
      const layout = await readLayout(db, available());
      const names = layout.map((panel) => panel.store).join(', ');
      return {
        say: `${say(language, names ? 'panels_open' : 'none_open', { names })} ${choicesAmong(available(), language)}`,
        data: { layout },
      };
    },
  });
  return [open, close, list];
}
