import { things } from '../../../bench/large/prose.ts';
import { say, type Tenfold } from '../../../bench/large/use.ts';

const LISTS = ['shopping', 'to-do', 'packing', 'hardware', 'presents'];
const ITEMS_EACH = 20;

export default {
  async furnish(home) {
    const all = things(ITEMS_EACH * home.scale);
    for (const list of LISTS)
      for (let at = 0; at < all.length; at += ITEMS_EACH)
        await say(home, 'Add these', { tool: 'list_add', arguments: { list, items: all.slice(at, at + ITEMS_EACH) } });
  },
  uses: {
    'lists-read': {
      request: "what's on my shopping list",
      shows: /red garden lamp/,
      api: ({ client }) => client.call('list.all', {}),
      page: 'lists',
    },
    'lists-remove': {
      request: 'remove saffron from my shopping list',
      shows: /Removed saffron/,
      before: (home) => say(home, 'add saffron to my shopping list'),
      page: 'lists',
      act: (page) => page.getByLabel('Remove saffron').click(),
    },
  },
} satisfies Tenfold;
