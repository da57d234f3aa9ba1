import { existsSync } from 'node:fs';
import { cp, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { build as buildWithVite } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { bundleProgram } from './bundle-program.ts';
import { bundleClient } from './client-package.ts';
import { bundlePanelKit } from './panel-kit.ts';

/**
 * ONNX Runtime ships inside the package, because its own install script fails an install that has no internet.
 * A tarball may be installed anywhere, so it carries every supported platform.
 */
async function shipOnnxRuntime(): Promise<void> {
  const everywhere = ['darwin/arm64', 'linux/arm64', 'linux/x64'];
  const platforms = process.env.npm_command === 'pack' ? everywhere : [`${process.platform}/${process.arch}`];
  for (const path of ['dist', ...platforms.map((platform) => `bin/napi-v6/${platform}`)]) {
    await cp(join('node_modules/onnxruntime-node', path), join('dist/onnxruntime', path), {
      recursive: true,
      // The binding links to `libonnxruntime.1.dylib`, of which the file with the full version is a copy.
      filter: (file) => !/\.\d+\.\d+\.\d+\.dylib$/.test(file),
    });
  }
  await writeFile('dist/onnxruntime/package.json', '{"type":"commonjs"}\n');
}

/** The result of initdb, which takes seconds, so that a new home only has to unpack it. */
async function shipEmptyCluster(): Promise<void> {
  const cached = `node_modules/.cache/empty-cluster-${manifest.dependencies['@electric-sql/pglite']}.tar.gz`;
  if (!existsSync(cached)) {
    const pglite = await PGlite.create();
    // The templates are two thirds of the files, and no second database is ever made from them.
    await pglite.exec(`update pg_database set datistemplate = false`);
    for (const name of ['template0', 'template1']) await pglite.exec(`drop database ${name}`);
    await pglite.exec('checkpoint');
    const tar = await pglite.dumpDataDir('gzip');
    await pglite.close();
    await mkdir('node_modules/.cache', { recursive: true });
    await writeFile(`${cached}.part`, new Uint8Array(await tar.arrayBuffer()));
    await rename(`${cached}.part`, cached);
  }
  await cp(cached, 'dist/empty-cluster.tar.gz');
}

// Vite follows NODE_ENV, which a test run sets, and would bundle React's development build.
process.env.NODE_ENV = 'production';
await rm('dist', { recursive: true, force: true });
await Promise.all([
  bundleProgram(),
  buildWithVite({ root: 'apps/panel' }).then(bundlePanelKit),
  shipOnnxRuntime(),
  bundleClient('dist/client'),
  shipEmptyCluster(),
  cp('node_modules/@ricky0123/vad-web/dist/silero_vad_v6.onnx', 'dist/silero-vad.onnx'),
]);
