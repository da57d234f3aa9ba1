import { join } from 'node:path';
import type { Tenfold } from '../../../bench/large/use.ts';
import { startMailServers } from '../test/servers.ts';
import { fill } from './large-mailbox.ts';

const MESSAGES = 1000;

export default {
  needs: 'mail',
  async furnish({ client, scale, atEnd }) {
    const servers = await startMailServers(['me']);
    atEnd(servers.close);
    fill(join(servers.dir, 'mail/me'), MESSAGES * scale);
    await client.call('mail.add', servers.account('me'));
  },
  uses: {
    'mail-unread': { request: 'any new mail', shows: /20 unread messages/ },
    'mail-search': { request: 'did the school write about the trip', shows: /Friday/ },
  },
} satisfies Tenfold;
