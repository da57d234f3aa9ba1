import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '#test/folders';
import { writeTree } from '../../../bench/workspaces/tree.ts';
import { editor } from './editor.ts';
import { catchUp, prepare } from './fill.ts';

test('each file and folder of a workspace is flushed before the call that wrote it returns', () => {
  const flushed = new Set<number>();
  const spy = vi.spyOn(fs, 'fsyncSync').mockImplementation((fd) => void flushed.add(fs.fstatSync(fd).ino));
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  const source = { base: tempFolder(), folder: writeTree(tempFolder(), { 'a/one.txt': '1' }), instructions: '' };
  const dir = `${source.base}/files`;
  function expectFlushed(paths: string[], work: () => unknown): void {
    flushed.clear();
    work();
    expect(paths.filter((path) => !flushed.has(fs.statSync(`${dir}/${path}`).ino))).toEqual([]);
  }

  expectFlushed(['a/one.txt', 'a', '.'], () => prepare({ ...source, seed: [], work: [], blobs: new Map() }));
  writeTree(source.folder, { 'b/two.txt': '2' });
  expectFlushed(['b/two.txt', 'b', '.'], () => catchUp({ ...source, applied: [] }));
  expectFlushed(['c/new.txt', 'c', '.'], () => editor.writeText({ dir, path: 'c/new.txt', text: '3' }));
  expectFlushed(['c', 'a'], () => editor.moveFile({ dir, path: 'c/new.txt', to: 'a/new.txt' }));
  expectFlushed(['b'], () => editor.deleteFile({ dir, path: 'b/two.txt' }));
});
