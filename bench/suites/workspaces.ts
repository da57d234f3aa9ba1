import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BenchContext, median, type Suite } from '../figure.ts';
import { startHost } from '../workspaces/host.ts';
import { writeTree } from '../workspaces/tree.ts';

const FILES = 10_000;
const RUNS = 5;

const pathOf = (index: number): string => `packages/p${index % 20}/src/m${index % 500}/file-${index}.ts`;

/** Distinct files of 0.3 to 8 kB, 4 kB on average, in 500 folders, under an ordinary ignore file. */
function project(): Record<string, string> {
  const text = (index: number): string => `export const value${index} = ${index};\n`.repeat(10 + ((index * 37) % 250));
  const sources = Array.from({ length: FILES - 1 }, (_none, index) => [pathOf(index), text(index)]);
  return { '.gitignore': 'dist/\ncoverage/\n*.log\n*.tsbuildinfo\n.idea/\n/tmp\n', ...Object.fromEntries(sources) };
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Each time is a client's whole call to a running host. */
async function measureSpeed(dir: string, figure: (name: string, unit: string, ours: number) => void): Promise<void> {
  const [home, path] = [join(dir, 'home'), writeTree(join(dir, 'project'), project())];
  mkdirSync(home, { mode: 0o700 });
  const { client, kill } = await startHost(home);
  try {
    await client.call('folder.add', { path });
    let workspace = { id: '', dir: '' };
    async function prepare(): Promise<void> {
      ({ workspace } = await client.call('workspace.create', { folder: 'project' }));
    }
    const keep = (name: string, paths?: string[]) =>
      client.call('checkpoint.create', { workspaceId: workspace.id, name, paths });
    async function medianOf(work: () => Promise<unknown>, before = (): void => {}): Promise<number> {
      const times: number[] = [];
      for (let run = 0; run < RUNS; run++) {
        before();
        times.push(await timed(work));
      }
      return median(times);
    }
    const edit = (): void => appendFileSync(join(workspace.dir, pathOf(0)), '// edited\n');

    figure('workspace-prepare', 'ms', await medianOf(prepare));
    figure('checkpoint-one-file', 'ms', await medianOf(() => keep('one', [pathOf(0)]), edit));
    figure('checkpoint-all-first', 'ms', await timed(() => keep('all')));
    figure('checkpoint-all-one-changed', 'ms', await medianOf(() => keep('all'), edit));
  } finally {
    await kill();
  }
}

const suite: Suite = async ({ report }: BenchContext) => {
  const figure = (name: string, unit: string, ours: number): void => report({ name, unit, ours });
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'sayso-bench-')));
  try {
    await measureSpeed(join(dir, 'speed'), figure);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
};

export default suite;
