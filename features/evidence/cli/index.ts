import { addCommands, option, repeated } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';
import { modelOptions } from '#terminal/options';

const queryOptions = [
  repeated('--also <dir>', 'another folder or file, searched together with the first'),
  option('--record', 'keep the query for `evidence replay`'),
];
const packetOptions = [
  ...queryOptions,
  option('--max-items <n>', 'at most this many passages, 12 by default'),
  option('--max-bytes <n>', '48000 by default'),
  option('--max-tokens <n>', '8000 by default'),
  option('--depth <n>', 'how many links or imports deep to follow, 1 by default'),
  repeated('--require <path[:first-last]>', 'evidence that must be included whole'),
];

export const cli: CliFeature = {
  commands(sayso) {
    const evidence = sayso
      .command('evidence')
      .description('search folders, and answer from them with checked quotations');
    addCommands(evidence, () => import('./asking.ts'), {
      query: [
        'query <dir> <text...>',
        'rank the passages of a folder or file; - reads the text from standard input',
        option('--limit <n>', 'at most this many passages, 10 by default'),
        ...queryOptions,
      ],
      packet: [
        'packet <dir> <text...>',
        'assemble passages and what they link to, within limits, with a receipt',
        ...packetOptions,
        option('--compress', 'keep only the lines near words of the request'),
        option('--compressor <program>', 'compress with a program that filters standard input'),
      ],
      answer: [
        'answer <dir> <text...>',
        'answer with quotations that are checked against the files',
        ...packetOptions,
        option('--max-citations <n>', '8 by default'),
        option('--token-ceiling <n>', 'for all model calls together, 60000 by default'),
        option('--by-number', 'have the model choose sentences by number, as the embedded one always does'),
        option('--private', 'store nothing').conflicts('record'),
        ...modelOptions(),
      ],
      get: ['get <id>', 'show a stored answer, once its digest is checked'],
    });
    addCommands(evidence, () => import('./upkeep.ts'), {
      check: [
        'check <dir>',
        'report broken links, invalid front matter and duplicate ids; exits 1 if there are any',
        option('--repair', 'propose the evident repairs'),
      ],
      skipped: ['skipped <dir>', 'list the files that are not searched, and why'],
      replay: ['replay [dir]', 'run the recorded queries again, and report misses and changes'],
      forget: ['forget <dir>', "delete a folder's index, recorded queries and stored answers"],
    });

    const mcp = sayso.commands.find((known) => known.name() === 'mcp') ?? sayso.command('mcp');
    addCommands(mcp, () => import('./mcp-serve.ts'), {
      serve: [
        'serve',
        'offer the registered folders to another agent, read-only, on standard input and output',
        option('--memory', 'offer a search of memory too'),
      ],
    });
  },
};
