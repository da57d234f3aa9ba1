import { type Command, Option } from 'commander';
import { runs } from '#terminal/declare';

export function declareMemory(sayso: Command): void {
  const memory = sayso.command('memory').description('see, search, correct, import and erase what Sayso remembers');
  const session = (): Option => new Option('--session <name>', "this session, in place of the latest conversation's");
  const limit = (usual: number): Option => new Option('--limit <n>', `at most n, ${usual} by default`);
  const everywhere = (): Option => new Option('--everywhere', 'for every session').conflicts('session');
  const declare = (
    usage: string,
    description: string,
    options: Option[],
    action: keyof typeof import('./actions.ts'),
  ): Command =>
    runs(
      memory.command(usage, { isDefault: action === 'list' }).description(description),
      options,
      async () => (await import('./actions.ts'))[action],
    );

  const kind = new Option('--kind <kind>', 'only this kind').choices(['preference', 'fact', 'person', 'thing']);
  declare('list', 'show the preferences and facts, or the people or things', [session(), kind, limit(200)], 'list');
  declare('show <id>', 'show one memory with its source and links, by the start of its id', [], 'show');
  const at = new Option('--at <time>', 'an ISO time that stands for now');
  declare('search <text...>', 'show what quick retrieval finds, best first', [session(), limit(10), at], 'search');
  const standing = new Option('--standing', 'a preference, which is in every prompt');
  declare('add <text...>', 'keep a fact', [session(), everywhere(), standing], 'add');
  declare('correct <id> <text...>', 'replace a fact; the old one stays as its history', [], 'correct');
  declare('move <id>', 'give a fact to one session, or to all', [session(), everywhere()], 'move');
  declare('forget <id>', 'erase a memory, a message or a conversation, with its traces', [], 'forget');
  declare('import <file>', 'import JSON Lines or a ChatGPT export; - reads standard input', [session()], 'importFile');
  declare(
    'export [file]',
    'write the messages and facts as JSON Lines, to a new file or standard output',
    [session()],
    'exportFile',
  );
  declare('scrub', "take erased text out of the database's files and automatic backups now", [], 'scrub');
}
