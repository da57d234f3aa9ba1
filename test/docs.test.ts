import { execFile } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import GithubSlugger from 'github-slugger';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { defaultModelsDir } from '#models/files';
import { packagePath } from '#runtime/package-path';
import { tempFolder } from '#test/folders';
import { testHome } from '#test/sayso';
import { program } from '../apps/cli/src/program.ts';

/** A page that says which feature it describes is checked only where that feature is. */
function isInForce(page) {
  const folder = /<!-- This page describes (features\/[\w-]+)\. -->/.exec(readFileSync(packagePath(page), 'utf8'))?.[1];
  return !folder || existsSync(packagePath(folder));
}

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(packagePath('docs'), { recursive: true }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md') && isInForce(name));

function tokensOf(page, type) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(packagePath(page), 'utf8')), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return tokensOf(page, 'heading').map(({ text }) => slugger.slug(text));
}

/** The words of a command that name no subcommand or flag of it. */
function unknownIn(line) {
  const words = line
    .replace(/"[^"]*"| -- .*| #.*/g, ' X')
    .split(/\s+/)
    .slice(1);
  const sayso = program();
  let command = sayso;
  while (command.commands.length > 0 && /^[a-z][a-z-]+$/.test(words[0] ?? '')) {
    const name = words.shift();
    command = command.commands.find((one) => one.name() === name);
    if (!command) return [name];
  }
  const offered = [sayso, command, ...command.commands].flatMap(({ options }) => options.map(({ long }) => long));
  const flags = words.flatMap((word) => /^\[?(--[a-z-]+)/.exec(word)?.[1] ?? []);
  return flags.filter((flag) => flag !== '--help' && !offered.includes(flag));
}

describe.each(pages)('%s', (page) => {
  test('links only to what exists', () => {
    const hrefs = [...tokensOf(page, 'link'), ...tokensOf(page, 'image')].map(({ href }) => href);
    const broken = hrefs.filter((href) => {
      const [path, anchor] = href.split('#');
      const target = path ? join(dirname(page), path) : page;
      return (
        !URL.canParse(href) && (!existsSync(packagePath(target)) || (anchor && !anchorsOf(target).includes(anchor)))
      );
    });
    expect(broken).toEqual([]);
  });

  test('names only commands and flags that exist', () => {
    const code = [
      ...tokensOf(page, 'codespan'),
      ...tokensOf(page, 'code').filter(({ lang }) => lang?.startsWith('sh')),
    ];
    const lines = code.flatMap(({ text }) => text.match(/(?<=^|[=\w…] )sayso (?!sayso\b).*$/gm) ?? []);
    expect(lines.filter((line) => unknownIn(line).length > 0)).toEqual([]);
  });
});

test('the examples that are marked to run do so, one after another', async () => {
  const folder = tempFolder();
  const home = testHome({ HOME: folder, SAYSO_MODELS: defaultModelsDir() });
  symlinkSync(packagePath('examples'), join(folder, 'examples'));
  symlinkSync(packagePath('bin/sayso.js'), join(folder, 'sayso'));
  for (const name of ['a.wav', 'b.wav']) copyFileSync(packagePath('examples/timer.wav'), join(folder, name));
  mkdirSync(join(folder, 'papers'));
  const message = { id: '1', conversation: 'a', role: 'user', text: 'I went to Crete.', at: '2023-04-01T12:00:00Z' };
  const files = {
    'papers/lease.md': 'No pets are allowed.',
    'key.txt': 'sk-example',
    'chats.jsonl': JSON.stringify(message),
    'conversations.json': JSON.stringify([{ id: 'c', title: 'Empty', create_time: 1, mapping: {} }]),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  const blocks = pages.flatMap((page) => tokensOf(page, 'code')).filter(({ lang }) => lang === 'sh runs');
  const env = { ...home.env, PATH: folder + delimiter + process.env.PATH };
  try {
    const script = blocks.map(({ text }) => text).join('\n');
    const { stdout } = await promisify(execFile)('bash', ['-exc', script], { cwd: folder, env });
    for (const said of ['Five minutes, starting now.', 'No pets are allowed.', 'Dune']) expect(stdout).toContain(said);
  } finally {
    await home.stop();
  }
}, 600_000);
