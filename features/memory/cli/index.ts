import { addCommands, option } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

const session = option('--session <name>', "this session, in place of the latest conversation's");
const everywhere = option('--everywhere', 'for every session').conflicts('session');
const kind = option('--kind <kind>', 'only this kind').choices(['preference', 'fact', 'person', 'thing']);
const at = option('--at <time>', 'an ISO time that stands for now');
const standing = option('--standing', 'a preference, which is in every prompt');
const limit = (usual: number) => option('--limit <n>', `at most n, ${usual} by default`);

export const cli: CliFeature = {
  commands(sayso) {
    const memory = sayso.command('memory').description('see, search, correct, import and erase what Sayso remembers');
    addCommands(memory, () => import('./actions.ts'), {
      list: ['list', 'show the preferences and facts, or the people or things', session, kind, limit(200)],
      show: ['show <id>', 'show one memory with its source and links, by the start of its id'],
      search: ['search <text...>', 'show what quick retrieval finds, best first', session, limit(10), at],
      add: ['add <text...>', 'keep a fact', session, everywhere, standing],
      correct: ['correct <id> <text...>', 'replace a fact; the old one stays as its history'],
      restore: ['restore <id>', 'make a replaced fact hold again'],
      profile: ['profile', 'show the facts that every prompt holds', session],
      pin: ['pin <id>', 'keep a fact in the profile', option('--off', 'unpin it')],
      move: ['move <id>', 'give a fact to one session, or to all', session, everywhere],
      forget: ['forget <id>', 'erase a memory, a message or a conversation, with its traces'],
      importFile: ['import <file>', 'import JSON Lines or a ChatGPT export; - reads standard input', session],
      exportFile: [
        'export [file]',
        'write the messages and facts as JSON Lines, to a new file or standard output',
        session,
      ],
      scrub: ['scrub', "take erased text out of the database's files and automatic backups now"],
    });
  },
  unseen: async (client) =>
    (await client.call('memory.notices', {})).notices.map((notice) => ({ ...notice, kind: 'memory' })),
  async acknowledge(client, shown) {
    const ids = shown.filter(({ kind }) => kind === 'memory').map(({ id }) => id);
    if (ids.length > 0) await client.call('memory.acknowledge', { ids });
  },
  // A model call made between scenarios would be paid for, and its facts thrown away.
  evalSettings: ({ learnFacts }) => ({ learnFacts: learnFacts === 'off' ? 'off' : 'plain' }),
};
