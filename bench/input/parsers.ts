import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { featureLoads } from '../feature-loads.ts';
import { NOW, ofText, type Parser, PROSE } from './parser.ts';

export const saverIn =
  (dir: string) =>
  (name: string, text: string | Uint8Array): string => {
    writeFileSync(join(dir, name), text);
    return join(dir, name);
  };

const ofDocument = (path: string, unit: string, head = ''): Parser => ({
  head,
  unit,
  usualCharacters: 4000,
  async load() {
    const { parseFile } = await import('#features/evidence/documents/parse');
    return (text) => parseFile({ path, bytes: Buffer.from(text), extract: async () => ({ cause: 'unused' }) });
  },
});

const ofTask = (head: string, unit: string): Parser => ({
  head,
  unit,
  tail: '\n---\nKeep notes.',
  usualCharacters: 4000,
  async load() {
    const { parseTaskFile } = await import('#agent/tasks/task-file');
    return (text) => parseTaskFile({ file: 'notes.md', text });
  },
});

export const PARSERS: Record<string, Parser> = {
  'task examples': ofTask('---\ndescription: Notes\nexamples:\n  - note', ' number #N\n  - note'),
  'task tools': ofTask('---\ndescription: Notes\ntools: a', ', tool_#N'),
  'mcp.json': {
    head: '{"mcpServers": {"first": {"command": "a',
    unit: '"},\n"server#N": {"args": ["-y"], "command": "npx',
    tail: '"}}}',
    usualCharacters: 4000,
    async load(save) {
      const { readServers } = await import('#features/mcp/config-file');
      const { parseEntry } = await import('#features/mcp/entry');
      return (text) =>
        Object.values(readServers(save('mcp.json', text))).map((entry) =>
          parseEntry(entry, { env: {}, base: '.', secretVariables: [] }),
        );
    },
  },
  scenarios: {
    head: '- text: what',
    unit: ' is #N plus 1\n  reply: "2"\n- text: what',
    usualCharacters: 4000,
    async load(save) {
      const { readScenarios } = await import('../../apps/cli/src/eval/read-scenarios.ts');
      return (text) => readScenarios(save('scenarios.yaml', text));
    },
  },
  'memory import': {
    head: '{"role": "user", "text": "a',
    unit: '"}\n{"role": "user", "at": "2024-05-03 10:00", "text": "note #N',
    tail: '"}',
    usualCharacters: 4000,
    async load(save) {
      const { readEntries } = await import('#features/memory/transfer/read');
      return async (text) => {
        for await (const _ of readEntries(save('import.jsonl', text), 'UTC'));
      };
    },
  },
  'direct commands': ofText(async () => {
    const { everydayCommands } = await import('#test/everyday-tools');
    const { weatherSentences } = await import('#features/web/commands');
    const { memorySentences } = await import('#features/memory/commands');
    const { proposalSentences } = await import('#features/workspaces/commands');
    const { understanding } = await import('#agent/sentences/understand');
    const commands = [
      ...everydayCommands,
      weatherSentences,
      memorySentences(async () => {}),
      proposalSentences(async () => {}),
    ];
    const understand = understanding(commands, { allows: () => true, rulesOf: () => ({}) });
    // These texts are no commands, so nothing asks the database.
    return (text) => Promise.allSettled([understand(text, { language: 'en' } as never)]);
  }, 'remember that '),
  'questions about files': ofText(async () => {
    const { parseQuery } = await import('#features/evidence/finding/query');
    const { markedIn } = await import('#features/evidence/answers/quotes');
    return (text) => [parseQuery(text), markedIn(text)];
  }, 'and what does “my '),
  'facts in a message': ofText(async () => {
    const { readPlainly } = await import('#features/memory/draw/plain-statements');
    const { entitiesIn } = await import('#features/memory/entities');
    const { keyWords } = await import('#features/memory/words');
    return (text) => [readPlainly(text), entitiesIn(text), keyWords(text)];
  }),
  'passages of a message': ofText(async () => {
    const { passages } = await import('#features/memory/recall/passage-vectors');
    const { excerpt } = await import('#features/memory/excerpt');
    return (text) => [passages(text, 'user'), excerpt({ text, request: 'Where is Ana?', tokens: 240 })];
  }),
  forgetting: ofText(async () => {
    const { redact, secretOf } = await import('#features/memory/forget/secret');
    const secret = secretOf(['My sister Ana moved to Lisbon']);
    return (text) => redact(text, secret.hints);
  }),
  times: ofText(async () => {
    const { periodIn } = await import('#language/dates/past/period');
    const { parseDate } = await import('#language/dates/written');
    // A search reads the first 1,500 characters of a request.
    return (text) => Promise.allSettled([parseDate(text, 'UTC'), periodIn(text.slice(0, 1500), NOW)]);
  }),
  corrections: ofText(async () => {
    const { meantBy } = await import('#language/correction');
    return meantBy;
  }, 'no, I meant '),
  'clauses of a request': ofText(async () => {
    const { clausesOf } = await import('#agent/loop/request-parts');
    return (request) => clausesOf({ request, language: 'en' });
  }),
  'addresses in a request': ofText(async () => {
    const { createGivenAddresses } = await import('#features/web/given-addresses');
    return (text) => createGivenAddresses().noteWords('conversation', text);
  }),
  'speech text': ofText(async () => {
    const { createClauseSplitter } = await import('#voice/tts/clauses');
    return (text) => {
      const splitter = createClauseSplitter();
      return [splitter.push(text), splitter.end()];
    };
  }),
  markdown: ofDocument('notes.md', `\n\n## Part #N\n\n${PROSE} See [this](other.md).`, '# Notes'),
  'front matter': { ...ofDocument('notes.md', '\nfield#N: value', '---\ntitle: a'), tail: '\n---\nText.' },
  html: ofDocument('page.html', `<h2>Part #N</h2><p>${PROSE}</p>`),
  'plain text': ofDocument('notes.txt', `${PROSE}\n`),
  typescript: ofDocument(
    'code.ts',
    "\nimport { a } from './a#N';\nexport function f#N(x) {\n  return x;\n}",
    'import ',
  ),
  python: ofDocument('code.py', '\nfrom a#N import b\ndef f#N(x):\n    return x', 'from '),
  ...Object.fromEntries(featureLoads.flatMap(({ parsers = {} }) => Object.entries(parsers))),
};

/** Runs that make a careless pattern start again at every character, or a parser nest. */
export const AWKWARD_UNITS = [
  ...[' ', '\n', ' \n', 'a', 'A ', 'a ', '1', '1 ', '1,', '.', '. ', 'a.', '-', '- ', '?', ', '],
  ...['[', '[a](', '(', '<', '<b>', '> ', '*a ', '_', '`', '"', '#', '${', '日'],
];

export function textOf({ head = '', tail = '' }: Parser, unit: string, characters: number): string {
  const units = Array.from({ length: characters / unit.length }, (_, index) => unit.replaceAll('#N', String(index)));
  // A run that ends in something else makes a pattern fail after it has read all of it.
  return `${head}${units.join('')}${unit.includes('#N') ? '' : 'é'}${tail}`;
}
