import { startHomeAssistant } from '#test/home-assistant';
import { say, type Tenfold } from '../../../bench/large/use.ts';
import { largeHome } from './large-home.ts';

const ENTITIES = 200;

export default {
  needs: 'homeAssistant',
  async furnish({ client, scale, atEnd }) {
    const ha = await startHomeAssistant();
    atEnd(ha.close);
    await ha.load(largeHome(ENTITIES * scale));
    await client.call('settings.save', { changes: { homeAssistantUrl: ha.url, homeAssistantToken: ha.token } });
    await client.call('home.status', {});
  },
  uses: {
    'house-read': {
      request: 'is the north kitchen desk lamp on',
      shows: /Kitchen Desk Lamp/,
      api: ({ client }) => client.call('home.status', {}),
      page: 'home',
    },
    'house-switch': {
      request: 'turn off the north kitchen desk lamp',
      shows: /North Kitchen Desk Lamp is off/,
      before: (home) => say(home, 'turn on the north kitchen desk lamp'),
      page: 'home',
      async act(page) {
        await page.getByRole('searchbox').fill('north kitchen');
        await page.getByLabel('Turn off North Kitchen Desk Lamp').click();
      },
    },
  },
} satisfies Tenfold;
