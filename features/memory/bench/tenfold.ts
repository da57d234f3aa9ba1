import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prose, things } from '../../../bench/large/prose.ts';
import { say, type Tenfold } from '../../../bench/large/use.ts';

const [FACTS, MESSAGES] = [30, 500];
const MESSAGES_TO_A_CONVERSATION = 20;
const SOUGHT = 'where is the spare key';

export default {
  async furnish({ client, dir, sayso, scale }) {
    const lines = prose(MESSAGES * scale, 2).map((text, n, { length }) => ({
      id: `${n}`,
      conversation: `${Math.floor(n / MESSAGES_TO_A_CONVERSATION)}`,
      role: n % 2 ? 'assistant' : 'user',
      text,
      at: new Date(Date.now() - (length - n) * 3_600_000),
    }));
    const file = join(dir, 'history.jsonl');
    writeFileSync(file, lines.map((line) => JSON.stringify(line)).join('\n'));
    await sayso('memory', 'import', file);
    for (const [n, thing] of things(FACTS * scale).entries())
      await client.call('memory.add', { text: `my ${thing} is in box ${n}` });
    await client.call('memory.add', { text: 'the spare key is under the mat' });
  },
  uses: {
    'memory-read': {
      request: 'what do you know about me',
      shows: /under the mat/,
      api: ({ client }) => client.call('memory.list', {}),
      cli: () => ['memory', 'list'],
      page: 'memory',
    },
    'memory-search': {
      request: SOUGHT,
      shows: /under the mat/,
      api: ({ client }) => client.call('memory.search', { text: SOUGHT }),
      cli: () => ['memory', 'search', SOUGHT],
      page: 'memory',
      async act(page) {
        await page.getByRole('searchbox').fill('');
        await page.evaluate('workMs()');
        await page.getByRole('searchbox').fill(SOUGHT);
      },
    },
    'memory-forget': {
      request: 'forget that my cousin is called Ottoline',
      shows: /I've forgotten/,
      before: (home) => say(home, 'remember that my cousin is called Ottoline'),
    },
  },
} satisfies Tenfold;
