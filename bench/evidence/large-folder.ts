import { appendFileSync, cpSync, readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createFinder } from '#features/evidence/finding/create';
import { packagePath } from '#runtime/package-path';
import { type BenchContext, median } from '../figure.ts';
import { createBm25 } from './bm25.ts';

const FILES = 7500;
const MAX_FILE_BYTES = 200_000;
const QUESTIONS = [
  'where are failed requests retried',
  'how is a stream closed when the caller aborts',
  'parse a date with a time zone',
  'createServer',
  'validation of a schema with optional fields',
  'which licence applies to the documentation',
  'cache eviction when the size limit is reached',
  'how are transactions rolled back',
  'escape special characters in HTML',
];

/** Real code and documents that every checkout has: an even sample of its installed packages. */
function fill(folder: string): string[] {
  const source = `${packagePath('node_modules')}/`;
  const all = readdirSync(source, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /(?<!\.min)\.([cm]?js|ts|md)$/.test(entry.name))
    .map((entry) => relative(source, join(entry.parentPath, entry.name)))
    .filter((path) => !/node_modules|^\./.test(path) && statSync(join(source, path)).size < MAX_FILE_BYTES)
    .sort();
  if (all.length < FILES) throw new Error(`The installed packages have only ${all.length} files.`);
  const paths = Array.from({ length: FILES }, (_, index) => all[Math.floor((index * all.length) / FILES)] as string);
  for (const path of paths) cpSync(join(source, path), join(folder, path));
  return paths;
}

async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The peer keeps its index in memory, and after an edit reads only the file that changed. */
export async function measureLargeFolder({ report, log }: BenchContext, scratch: string): Promise<void> {
  const folder = join(scratch, 'large');
  const paths = fill(folder);
  const megabytes = paths.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0) / 1e6;
  log(`the large folder has ${paths.length} files, ${megabytes.toFixed(0)} MB`);

  async function measure(
    side: { scan(): void; first(text: string): Promise<string | undefined> },
    mark: string,
  ): Promise<number[]> {
    const first = await timed(() => {
      side.scan();
      return side.first('how is a file read');
    });
    const [later, edits]: [number[], number[]] = [[], []];
    for (const text of QUESTIONS) later.push(await timed(() => side.first(text)));
    for (const [index, path] of paths.filter((_, place) => place % 1500 === 700).entries()) {
      const name = `${mark}${'z'.repeat(index)}`;
      appendFileSync(join(folder, path), `\n// ${name}\n`);
      const seen = async (): Promise<void> => {
        side.scan();
        if ((await side.first(name)) !== path) throw new Error(`An edit to ${path} was not found.`);
      };
      edits.push(await timed(seen));
    }
    return [first, median(later), median(edits)];
  }

  const options = { indexDir: join(scratch, 'large-index') };
  const finder = createFinder(options);
  const first = async (text: string): Promise<string | undefined> =>
    (await finder.query({ roots: [folder], text })).passages[0]?.path;
  const ours = await measure({ scan() {}, first }, 'quokkaburrow').finally(() => finder.close());
  const restarted = createFinder(options);
  ours.push(await timed(() => restarted.query({ roots: [folder], text: 'how is a file read' })));
  await restarted.close();

  const bm25 = createBm25(folder, /./);
  const peer = await measure({ scan: bm25.scan, first: async (text) => bm25.rank(text)[0] }, 'wombatwarren');
  for (const [index, name] of ['first answer', 'later query', 'edit visible', 'answer after a restart'].entries()) {
    report({
      name: `evidence: 7,500 files, ${name}`,
      unit: 'ms',
      ours: ours[index] as number,
      peer: (peer[index] ?? peer[0]) as number,
      peerName: 'BM25',
    });
  }
}
