import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '#test/folders';
import { has } from '#test/machine';
import { writeTree } from '../../../../bench/workspaces/tree.ts';
import { walkFolder } from './walk.ts';

const withFiles = (paths, more = {}) =>
  writeTree(tempFolder(), { ...Object.fromEntries(paths.map((path) => [path, 'x'])), ...more });
const pathsOf = ({ files }) => files.map(({ path }) => path);
const reasonsOf = ({ skipped }) => Object.fromEntries(skipped.map(({ path, reason }) => [path, reason]));

test("a deeper ignore file overrules its parent's, and an ignored folder is named once", () => {
  const root = withFiles(
    ['a.log', 'dist/a.js', 'dist/b.js', 'src/a.log', 'src/keep.log', 'src/top.txt', 'top.txt', 'mine.md', '...'],
    {
      '.gitignore': '*.log\r\ndist/\n/top.txt\n',
      '.git/info/exclude': 'mine.md\n',
      'src/.saysoignore': '!keep.log\n',
    },
  );
  const walk = walkFolder(root);
  expect(pathsOf(walk)).toEqual(['...', '.gitignore', 'src/.saysoignore', 'src/keep.log', 'src/top.txt']);
  expect(reasonsOf(walk)).toEqual({
    '.git': 'version-control',
    'a.log': 'ignored',
    dist: 'ignored',
    'mine.md': 'ignored',
    'src/a.log': 'ignored',
    'top.txt': 'ignored',
  });
});

test("the user's own Git ignore file applies in a repository, and a repository that ignores the whole folder does not", () => {
  vi.stubEnv('XDG_CONFIG_HOME', withFiles([], { 'git/ignore': '*.local' }));
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(pathsOf(walkFolder(withFiles(['.git/HEAD', 'a', 'a.local'])))).toEqual(['a']);
  const dotfiles = withFiles(['.git/HEAD', 'thesis/a'], { '.gitignore': '*' });
  expect(pathsOf(walkFolder(join(dotfiles, 'thesis')))).toEqual(['a']);
});

test.runIf(has('git'))("so does the file that the user's Git configuration names", () => {
  vi.stubEnv('HOME', withFiles([], { '.gitconfig': '[core]\nexcludesFile = ~/.mine', '.mine': '*.private' }));
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(pathsOf(walkFolder(withFiles(['.git/HEAD', 'a', 'a.private'])))).toEqual(['a']);
});

test('secrets and dependencies are skipped, whatever an ignore file says', () => {
  const secrets = ['.env', '.env.local', 'deploy/server.PEM', 'id_ed25519', '.npmrc', 'config/secrets.yaml'];
  const kept = ['.env.example', 'id_ed25519.pub', 'secrets.ts'];
  const walk = walkFolder(
    withFiles([...secrets, ...kept, 'node_modules/a/a.js', 'env/pyvenv.cfg'], { '.ignore': '!*' }),
  );
  expect(pathsOf(walk).sort()).toEqual(['.ignore', ...kept].sort());
  expect(reasonsOf(walk)).toEqual({
    ...Object.fromEntries(secrets.map((path) => [path, 'secret'])),
    node_modules: 'dependencies',
    env: 'dependencies',
  });
});

test('no link is followed, and what is no regular file is not read', () => {
  const root = withFiles(['docs/a.md'], { 'large.bin': 'too long' });
  symlinkSync(withFiles(['private.txt']), join(root, 'out'));
  symlinkSync('..', join(root, 'docs/loop'));
  symlinkSync('absent', join(root, 'broken'));
  execFileSync('mkfifo', [join(root, 'pipe')]);
  const walk = walkFolder(root, { maxFileBytes: 4 });
  expect(pathsOf(walk)).toEqual(['docs/a.md']);
  expect(walk.links).toEqual([{ path: 'docs/loop', target: '' }]);
  expect(reasonsOf(walk)).toEqual({
    out: 'link-leaves-folder',
    broken: 'unreadable',
    pipe: 'not-a-file',
    'large.bin': 'too-large',
  });
});

test('a folder that is too large or missing is refused', () => {
  const root = withFiles(['a', 'b/c', 'b/d']);
  expect(() => walkFolder(root, { maxFiles: 2 })).toThrow('more than 2 files');
  expect(pathsOf(walkFolder(root, { maxFiles: 2, only: ['b'] }))).toEqual(['b/c', 'b/d']);
  expect(() => walkFolder(join(root, 'absent'))).toThrow('is not a folder');
});
