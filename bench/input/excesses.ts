import { createReadStream, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { excelFile, understated, wordFile } from './office.ts';
import { silentFlac } from './silence.ts';

type Load = () => Promise<(path: string) => unknown>;

/** A file beyond a limit, and the words that must refuse it. */
export interface Excess {
  file: string;
  make(): string | Uint8Array;
  load: Load;
  refusal: RegExp;
}

const tasks: Load = async () => {
  const { loadCatalog } = await import('#agent/tasks/catalog');
  return (path) => loadCatalog([dirname(path)]);
};
const settings: Load = async () => {
  const { readStored } = await import('#host/settings/stored');
  const { installation } = await import('#server/installation');
  return (path) => readStored(installation, dirname(path));
};
const servers: Load = async () => (await import('#features/mcp/config-file')).readServers;
const scenarios: Load = async () => (await import('../../apps/cli/src/eval/read-scenarios.ts')).readScenarios;
const manifest: Load = async () => {
  const { parseManifest } = await import('#features/stores/store-json');
  return (path) => parseManifest(readFileSync(path, 'utf8'));
};
const piped: Load = async () => {
  const { readPiped } = await import('#terminal/piped');
  return (path) => readPiped(createReadStream(path));
};
const imported: Load = async () => {
  const { readEntries } = await import('#features/memory/transfer/read');
  return (path) => readEntries(path, 'UTC').next();
};
const recording: Load = async () => {
  const { readRecording } = await import('#voice/audio/read-recording');
  return async (path) => {
    for await (const _ of readRecording(path));
  };
};
const document: Load = async () => {
  const { createExtractor } = await import('#features/evidence/documents/extractor');
  const { parseFile } = await import('#features/evidence/documents/parse');
  return async (path) => {
    const [bytes, extractor] = [readFileSync(path), createExtractor()];
    const parsed = await parseFile({ path, bytes, extract: (format) => extractor.extract(format, bytes) });
    await extractor.close();
    return 'cause' in parsed ? parsed.cause : (parsed.frontMatter?.error ?? 'read');
  };
};

const nested = (levels: number): string => '['.repeat(levels) + ']'.repeat(levels);
/** Twelve lines that stand for a million million values. */
const aliasBomb = (): string =>
  Array.from({ length: 12 }, (_, n) => `a${n}: &a${n} [${Array(10).fill(n ? `*a${n - 1}` : 'x')}]`).join('\n');
const frontMatter = (yaml: string): string => `---\n${yaml}\n---\nText.`;
const NESTED = /nested over 64/;

const excess = (file: string, load: Load, refusal: RegExp, make: Excess['make']): Excess => ({
  file,
  load,
  refusal,
  make,
});

export const EXCESSES: Record<string, Excess> = {
  'a task of 20 MB': excess('a.md', tasks, /over 1 MB/, () => 'a'.repeat(20e6)),
  'a deeply nested task': excess('a.md', tasks, NESTED, () => frontMatter(`examples: ${nested(400_000)}`)),
  'settings of 20 MB': excess('settings.json', settings, /over 1 MB/, () => `{"place": "${'a'.repeat(20e6)}"}`),
  'deeply nested settings': excess('settings.json', settings, NESTED, () => `{"place": ${nested(400_000)}}`),
  'a deeply nested mcp.json': excess('mcp.json', servers, NESTED, () => `{"servers": ${nested(400_000)}}`),
  'a deeply nested store.json': excess('store.json', manifest, NESTED, () => nested(400_000)),
  'deeply nested scenarios': excess('a.yaml', scenarios, NESTED, () => nested(2e6)),
  'scenarios of lists within lists': excess('a.yaml', scenarios, NESTED, () => `${'- '.repeat(2e6)}a`),
  'an alias bomb in scenarios': excess('a.yaml', scenarios, /aliases stand for/, aliasBomb),
  'an alias inside itself': excess('a.yaml', scenarios, /aliases stand for/, () => '- &a { turns: [*a] }'),
  'an alias bomb in front matter': excess('a.md', document, /aliases stand for/, () => frontMatter(aliasBomb())),
  'deeply nested front matter': excess('a.md', document, NESTED, () => frontMatter(`a: ${nested(2e6)}`)),
  '20 MB on standard input': excess('a.txt', piped, /over 1 MiB/, () => 'a'.repeat(20e6)),
  'an import with a line of 100 MB': excess('a.jsonl', imported, /larger than 64 MB/, () => Buffer.alloc(100e6, 'a')),
  'a deeply nested import': excess('a.json', imported, NESTED, () => `[{"text": ${nested(2e6)}}]`),
  'a Word file that unpacks to 200 MB': excess('a.docx', document, /oversized/, () => wordFile(' '.repeat(200e6))),
  'a Word file that hides that size': excess('a.docx', document, /oversized|damaged/, () =>
    understated(wordFile(' '.repeat(200e6))),
  ),
  'a Word file of ten million paragraphs': excess('a.docx', document, /oversized/, () =>
    wordFile('<w:p/>'.repeat(1e7)),
  ),
  'a sheet with one very wide row and many far cells': excess('a.xlsx', document, /oversized/, () =>
    excelFile(`<row>${'<c><v>1</v></c>'.repeat(16_384)}</row>${'<row><c r="XFD2"><v>2</v></c></row>'.repeat(20_000)}`),
  ),
  'a small recording of 24 hours': excess('a.flac', recording, /over 6 hours/, () => silentFlac(24)),
};
