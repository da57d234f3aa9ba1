import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type BuildOptions, build, type Metafile } from 'esbuild';

const KIT = 'features/stores/kit';
const SHARED = {
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2023',
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;

/** The page in a panel's frame. All of it is inline, so that its policy need allow no address at all. */
async function buildFrame(): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    ...SHARED,
    entryPoints: [`${KIT}/frame.tsx`],
    outdir: '.',
    write: false,
  });
  const [script = '', style] = ['.js', '.css'].map((kind) => outputFiles.find(({ path }) => path.endsWith(kind))?.text);
  const hash = createHash('sha256').update(script).digest('base64');
  const page = [
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>Panel</title>',
    `<meta http-equiv="content-security-policy" content="script-src 'sha256-${hash}' 'unsafe-eval'">`,
    `<style>${style}</style><div id="root"></div><script>${script}</script></html>`,
  ];
  await mkdir('dist/panel', { recursive: true });
  await writeFile('dist/panel/frame.html', page.join('\n'));
  return metafile;
}

/**
 * The same kit for QuickJS, with the development build of React, whose errors say what is wrong.
 * React's streaming renderer needs browser globals, so only the plain one goes in.
 */
async function buildRenderer(): Promise<Metafile> {
  const { metafile } = await build({
    ...SHARED,
    entryPoints: [`${KIT}/render.tsx`],
    outfile: 'dist/panel-render.js',
    globalName: 'kit',
    banner: { js: 'var console = { log() {}, info() {}, warn() {}, error() {} };' },
    define: { 'process.env.NODE_ENV': '"development"' },
    alias: { 'react-dom/server': resolve('node_modules/react-dom/cjs/react-dom-server-legacy.browser.development.js') },
  });
  return metafile;
}

async function listExports(): Promise<void> {
  const { metafile } = await build({
    ...SHARED,
    entryPoints: [`${KIT}/index.ts`],
    format: 'esm',
    packages: 'external',
    write: false,
  });
  await writeFile('dist/panel-exports.json', JSON.stringify(Object.values(metafile.outputs)[0]?.exports));
}

/** Run it after Vite, which empties `dist/panel`. */
export async function bundlePanelKit(): Promise<Metafile[]> {
  const [frame, renderer] = await Promise.all([buildFrame(), buildRenderer(), listExports()]);
  return [frame, renderer];
}
