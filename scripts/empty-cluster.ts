import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import manifest from '../package.json' with { type: 'json' };

/** The path of an archive with the result of initdb. That takes seconds, so it is made once for each version of PGlite. */
export async function emptyCluster(): Promise<string> {
  const cached = `node_modules/.cache/empty-cluster-${manifest.dependencies['@electric-sql/pglite']}.tar.gz`;
  if (existsSync(cached)) return cached;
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
  return cached;
}
