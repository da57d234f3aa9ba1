import { existsSync, mkdtempSync, readFileSync, renameSync } from 'node:fs';
import type { TestProject } from 'vitest/node';
import { openDatabase } from '#db/database';
import { knownMigrations, migrate, migrationText } from '#db/migrate';
import { packagePath } from '#runtime/package-path';
import { sha256 } from '#runtime/sha256';
import { emptyCluster } from '../../../scripts/empty-cluster.ts';
import { createOnServer, dropOnServer, openInProcess, serverUrl } from '../postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Migrated databases for tests to copy: a folder, and the URL of one on the server. */
    templates: { embedded: string; server?: string };
  }
}

/** It is kept between runs, under a name that changes with the migrations and with PGlite. */
async function embeddedTemplate(): Promise<string> {
  const cluster = await emptyCluster();
  const version = sha256(JSON.stringify([cluster, knownMigrations().map((name) => [name, migrationText(name)])]));
  const template = packagePath('node_modules/.cache', `migrated-${version.slice(0, 16)}`);
  if (existsSync(template)) return template;
  const partial = mkdtempSync(`${template}.part-`);
  const db = await openInProcess(partial, new Blob([readFileSync(cluster)], { type: 'application/x-gzip' }));
  await migrate(db).finally(() => db.destroy());
  renameSync(partial, template);
  return template;
}

async function serverTemplate(): Promise<string> {
  const url = await createOnServer();
  await (await openDatabase({ url })).destroy();
  return url;
}

/** Returns what to do after the last test. */
export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  const embedded = await embeddedTemplate();
  const server = serverUrl && (await serverTemplate());
  project.provide('templates', { embedded, server });
  return async () => {
    if (server) await dropOnServer(server);
  };
}
