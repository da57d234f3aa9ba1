import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prose } from '../../../bench/large/prose.ts';
import { enter, type Tenfold } from '../../../bench/large/use.ts';

const [FILES, PARAGRAPHS] = [50, 10];
const SOUGHT = 'when is the boiler serviced';

const folderOf = (home: { dir: string }): string => `${home.dir}-papers`;

export default {
  async furnish(home) {
    const folder = folderOf(home);
    mkdirSync(folder);
    home.atEnd(() => rmSync(folder, { recursive: true }));
    const paragraphs = prose(FILES * home.scale * PARAGRAPHS, 6);
    for (let at = 0; at < paragraphs.length; at += PARAGRAPHS)
      writeFileSync(join(folder, `${at}.md`), paragraphs.slice(at, at + PARAGRAPHS).join('\n\n'));
    writeFileSync(join(folder, 'boiler.md'), 'The boiler is serviced every October.');
    await home.sayso('folders', 'add', folder, '--name', 'papers');
  },
  uses: {
    'documents-search': {
      request: SOUGHT,
      shows: /every October/,
      api: ({ client }) => client.call('evidence.query', { text: SOUGHT }),
      cli: (home) => ['evidence', 'query', folderOf(home), SOUGHT],
      page: 'search',
      act: (page) => enter(page.getByRole('searchbox'), SOUGHT),
    },
  },
} satisfies Tenfold;
