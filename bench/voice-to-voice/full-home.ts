import { hash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openConversation } from '#agent/conversations/conversations';
import { type Db, openDatabase } from '#db/database';
import { createLearner } from '#features/memory/learn';
import { importWords } from '#features/memory/transfer/import';
import { scaffold } from '#features/stores/scaffold';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { createOnce, defaultModelsDir } from '#models/files';
import { packagePath } from '#runtime/package-path';
import type { BenchContext } from '../figure.ts';
import { cachedEmbedder } from '../memory/cached-embedder.ts';
import { readQuestions } from '../memory/longmemeval.ts';
import { multiply } from '../memory/multiply.ts';
import { bareStores, install } from '../stores/bare.ts';
import type { RaceTool } from './tool.ts';

const MESSAGES = { imported: 10_000, copies: 10 };
const STORES = ['reading-log', 'plant-diary', 'car-mileage', 'wine-cellar', 'bird-sightings'];
/** Each server has 50 tools: every verb with each of its things. */
const SERVERS = {
  billing: 'invoice customer quote refund subscription',
  tracker: 'ticket milestone label sprint comment',
  library: 'album photo document folder contact',
  shipping: 'parcel carrier pallet address manifest',
};
const VERBS = 'create delete list rename share archive export copy count print';

async function remember(db: Db, folder: string, { data, cacheDir }: BenchContext): Promise<void> {
  const messages = readQuestions(data).flatMap((question) => question.messages);
  const lines = messages.slice(0, MESSAGES.imported).map((line) => JSON.stringify({ ...line, id: randomUUID() }));
  const path = join(folder, 'import.jsonl');
  await writeFile(path, lines.join('\n'));
  const { sessionId } = await openConversation(db, {});
  await importWords(db, { path, sessionId });
  const embedder = createEmbedder({ modelsDir: defaultModelsDir(), model: DEFAULT_EMBEDDING_MODEL });
  await createLearner({ db, embedder: await cachedEmbedder(embedder, cacheDir) })().finally(embedder.close);
  await multiply(db, MESSAGES.copies);
}

async function buildDatabase(folder: string, context: BenchContext): Promise<string> {
  context.log('building a home with every feature on, once');
  // Homes for other migrations are large, and of no more use.
  for (const name of readdirSync(context.cacheDir).filter((name) => /^full-home-\w+(?:\.part)?$/.test(name))) {
    await rm(join(context.cacheDir, name), { recursive: true });
  }
  await mkdir(folder);
  const db = await openDatabase({ dir: join(folder, 'db') });
  try {
    const stores = await bareStores(db);
    for (const name of STORES) await install(stores, name, await scaffold(name));
    await stores.close();
    await remember(db, folder, context);
  } finally {
    await db.destroy();
  }
  return join(folder, 'db');
}

async function connectServers(home: string, extra?: RaceTool): Promise<void> {
  const mcpServers: Record<string, object> = {};
  async function connect(name: string, tools: object[]): Promise<void> {
    const folder = join(home, 'servers', name);
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, 'tools.json'), JSON.stringify(tools));
    const args = [packagePath('test/fixtures/mcp-server.mjs'), folder];
    mcpServers[name] = { command: process.execPath, args, trustReadOnly: true };
  }
  for (const [name, things] of Object.entries(SERVERS)) {
    const tools = things.split(' ').flatMap((thing) =>
      VERBS.split(' ').map((verb) => ({
        name: `${verb}_${thing}`,
        description: `${verb} a ${thing}`,
        inputSchema: { type: 'object', properties: { name: { type: 'string' } } },
      })),
    );
    await connect(name, tools);
  }
  if (extra) await connect(extra.server, [{ ...extra, annotations: { readOnlyHint: true } }]);
  await writeFile(join(home, 'mcp.json'), JSON.stringify({ mcpServers }));
}

/** Returns a way to give a new home 100,000 remembered messages, five Stores and 200 MCP tools, and `tool` too. */
export async function everyFeature(context: BenchContext, tool?: RaceTool): Promise<(home: string) => Promise<void>> {
  if (!existsSync(join(context.data, 'memory'))) {
    context.log(`${context.data} has no memory/, so Sayso runs with its tools but no memory or Stores`);
    return (home) => connectServers(home, tool);
  }
  const migrations = readdirSync(packagePath('migrations')).map((file) =>
    readFileSync(packagePath('migrations', file)),
  );
  const cached = join(context.cacheDir, `full-home-${hash('sha256', Buffer.concat(migrations)).slice(0, 12)}`);
  await createOnce(cached, () => buildDatabase(`${cached}.part`, context));
  await rm(`${cached}.part`, { recursive: true, force: true });
  return async (home) => {
    await cp(cached, join(home, 'db'), { recursive: true });
    await connectServers(home, tool);
  };
}
