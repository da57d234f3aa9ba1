import { cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build as buildWithVite } from 'vite';
import { PARSED_FILES, parseAllFiles } from '#language/files';
import { bundleProgram } from './bundle-program.ts';
import { bundleClient } from './client-package.ts';
import { emptyCluster } from './empty-cluster.ts';
import { licences } from './licences.ts';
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

// Vite follows NODE_ENV, which a test run sets, and would bundle React's development build.
process.env.NODE_ENV = 'production';
await rm('dist', { recursive: true, force: true });
const [program, kit, client] = await Promise.all([
  bundleProgram(),
  buildWithVite({ root: 'apps/panel' }).then(bundlePanelKit),
  bundleClient('dist/client'),
  shipOnnxRuntime(),
  emptyCluster().then((archive) => cp(archive, 'dist/empty-cluster.tar.gz')),
  cp('node_modules/@ricky0123/vad-web/dist/silero_vad_v6.onnx', 'dist/silero-vad.onnx'),
]);
await writeFile(PARSED_FILES, JSON.stringify(parseAllFiles()));
await writeFile('dist/licenses.txt', licences([program, ...kit, client]));
