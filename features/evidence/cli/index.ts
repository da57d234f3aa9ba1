import { type Command, Option } from 'commander';
import { repeated, runs } from '#terminal/declare';
import { modelOptions } from '#terminal/options';

const also = (): Option => repeated('--also <dir>', 'another folder or file, searched together with the first');
const queryOptions = (): Option[] => [also(), new Option('--record', 'keep the query for `evidence replay`')];
const packetOptions = (): Option[] => [
  ...queryOptions(),
  new Option('--max-items <n>', 'at most this many passages, 12 by default'),
  new Option('--max-bytes <n>', '48000 by default'),
  new Option('--max-tokens <n>', '8000 by default'),
  new Option('--depth <n>', 'how many links or imports deep to follow, 1 by default'),
  repeated('--require <path[:first-last]>', 'evidence that must be included whole'),
];

export function declareEvidence(sayso: Command): void {
  const evidence = sayso
    .command('evidence')
    .description('search folders, and answer from them with checked quotations');
  const command = (usage: string, description: string): Command => evidence.command(usage).description(description);
  const asking = () => import('./asking.ts');
  const upkeep = () => import('./upkeep.ts');

  runs(
    command('query <dir> <text...>', 'rank the passages of a folder or file; - reads the text from standard input'),
    [new Option('--limit <n>', 'at most this many passages, 10 by default'), ...queryOptions()],
    async () => (await asking()).query,
  );
  runs(
    command('packet <dir> <text...>', 'assemble passages and what they link to, within limits, with a receipt'),
    [
      ...packetOptions(),
      new Option('--compress', 'keep only the lines near words of the request'),
      new Option('--compressor <program>', 'compress with a program that filters standard input'),
    ],
    async () => (await asking()).packet,
  );
  runs(
    command('answer <dir> <text...>', 'answer with quotations that are checked against the files'),
    [
      ...packetOptions(),
      new Option('--max-citations <n>', '8 by default'),
      new Option('--token-ceiling <n>', 'for all model calls together, 60000 by default'),
      new Option('--by-number', 'have the model choose sentences by number, as the embedded one always does'),
      new Option('--private', 'store nothing').conflicts('record'),
      ...modelOptions(),
    ],
    async () => (await asking()).answer,
  );
  runs(command('get <id>', 'show a stored answer, once its digest is checked'), [], async () => (await asking()).get);
  runs(
    command('check <dir>', 'report broken links, invalid front matter and duplicate ids; exits 1 if there are any'),
    [new Option('--repair', 'propose the evident repairs')],
    async () => (await upkeep()).check,
  );
  runs(
    command('skipped <dir>', 'list the files that are not searched, and why'),
    [],
    async () => (await upkeep()).skipped,
  );
  runs(
    command('replay [dir]', 'run the recorded queries again, and report misses and changes'),
    [],
    async () => (await upkeep()).replay,
  );
  runs(
    command('forget <dir>', "delete a folder's index, recorded queries and stored answers"),
    [],
    async () => (await upkeep()).forget,
  );

  const mcp = sayso.commands.find((known) => known.name() === 'mcp') as Command;
  runs(
    mcp
      .command('serve')
      .description('offer the registered folders to another agent, read-only, on standard input and output'),
    [new Option('--memory', 'offer a search of memory too')],
    async () => (await import('./mcp-serve.ts')).serve,
  );
}
