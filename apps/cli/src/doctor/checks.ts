import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { allowsTool, loadCatalog } from '#agent/tasks/catalog';
import { taskFolders } from '#agent/tasks/routing';
import { chooseAccount } from '#features/codex/account';
import { readyCodex } from '#features/codex/readiness';
import { embeddingStatus } from '#models/embedding/create';
import { createLanguageModels } from '#models/language/models';
import { testModel } from '#models/language/test-model';
import { localModelStatus } from '#models/local/weights';
import { messageOf } from '#protocol/errors';
import { packagePath } from '#runtime/package-path';
import { checkSandbox } from '#runtime/sandbox/sandbox';
import { type Environment, readEnvironment } from '#terminal/environment';
import type { GlobalFlags } from '#terminal/options';
import { withClient } from '#terminal/with-client';
import { hearingStatus } from '#voice/hearing';
import { voiceStatus } from '#voice/voice/voice';

interface Finding {
  status: 'ok' | 'missing' | 'problem';
  detail: string;
}

const ok = (detail: string): Finding => ({ status: 'ok', detail });
const problem = (detail: string): Finding => ({ status: 'problem', detail });

function cached(name: string, isCached: boolean): Finding {
  const how = 'is not downloaded yet. Its first use fetches it, and so does `sayso doctor --fetch`.';
  return isCached ? ok(name) : { status: 'missing', detail: `${name} ${how}` };
}

async function languageModel({ settings, modelsDir }: Environment): Promise<Finding> {
  if (!settings.model || settings.model === 'local') {
    const { status, detail } = cached(settings.localModel, localModelStatus(settings.localModel, modelsDir).cached);
    return { status, detail: `${detail} (embedded; \`sayso setup\` connects a served model)` };
  }
  const languageModels = createLanguageModels({ modelsDir });
  const { model, ms, warning } = await testModel(languageModels, settings).finally(languageModels.close);
  return ok(`${model} answered in ${ms} ms${warning ? `. ${warning}` : ''}`);
}

/** Sayso works without Codex, so it is a problem only when it is there and cannot run. */
async function codex({ settings }: Environment): Promise<Finding> {
  const account = chooseAccount(settings);
  const found = await readyCodex({ setting: settings.codex, account });
  if ('missing' in found) return { status: 'missing', detail: `${found.missing} Only programming tasks need it.` };
  const through = account.endpoint ? `${account.model} at ${account.endpoint.url}` : 'your Codex login';
  return ok(`${found.program}, sandboxed, with ${through}`);
}

function validatorSandbox(): Promise<Finding> {
  return checkSandbox().then(
    () => ok("for folders' validators"),
    (error: unknown) => ({ status: 'missing', detail: `${messageOf(error)} Only folders' validators need it.` }),
  );
}

/** Each part of an installation in turn. It downloads nothing, and contacts only what the settings name. */
export async function* checks(flags: GlobalFlags): AsyncGenerator<Finding & { name: string }> {
  const checked = async (name: string, check: () => Finding | Promise<Finding>) => ({
    name,
    ...(await Promise.resolve()
      .then(check)
      .catch((error: unknown) => problem(messageOf(error)))),
  });

  yield checked('runtime', () => {
    const onnx = packagePath('dist/onnxruntime/bin/napi-v6', process.platform, process.arch);
    const machine = `Node ${process.versions.node} on ${process.platform} ${process.arch}`;
    return existsSync(onnx)
      ? ok(machine)
      : problem(`There is no ONNX Runtime for ${machine}. Sayso runs on Linux and on Apple silicon.`);
  });
  const home = await checked('settings', () => ok(readEnvironment(flags).home));
  yield home;
  if (home.status === 'problem') return;

  const environment = readEnvironment(flags);
  const { settings, modelsDir } = environment;
  let tools: string[] | undefined;
  yield checked('database', async () => {
    let pid = 0;
    await withClient(flags, async (client) => {
      ({ pid } = await client.call('local.status', {}));
      await client.call('session.list', {});
      tools = await client.call('task.list', {}).then(
        (listed) => listed.tools.map(({ name }) => name),
        () => undefined,
      );
    });
    return ok(`${settings.databaseUrl ? 'a Postgres server' : 'embedded Postgres'}, through host process ${pid}`);
  });
  if (tools && existsSync(join(environment.home, 'mcp.json'))) {
    yield checked('MCP', async () => {
      let count = 0;
      await withClient(flags, async (client) => {
        const { servers, error } = await client.call('mcp.list', { wait: true });
        const causes = [
          error ?? [],
          servers.flatMap((server) => (server.error ? `${server.name}: ${server.error}` : [])),
        ].flat();
        if (causes.length > 0) throw new Error(causes.join(' '));
        count = servers.length;
      });
      return ok(count === 1 ? '1 server' : `${count} servers`);
    });
  }
  yield checked('tasks', () => {
    const { tasks } = loadCatalog(taskFolders(environment.home));
    for (const task of tasks) {
      const unmatched = task.tools.find((pattern) => tools?.every((tool) => !allowsTool({ tools: [pattern] }, tool)));
      if (unmatched) return problem(`The task "${task.name}" names the tool "${unmatched}", which does not exist.`);
    }
    return ok(`${tasks.length} tasks`);
  });
  yield checked('hearing', () => {
    const status = hearingStatus(settings, modelsDir);
    return status.problems.length > 0 ? problem(status.problems.join(' ')) : cached(status.name, status.cached);
  });
  yield checked('voice', () => {
    const { ready, detail } = voiceStatus(settings, modelsDir);
    return { status: ready ? 'ok' : 'missing', detail };
  });
  yield checked('embeddings', () =>
    cached(settings.embeddingModel, embeddingStatus(settings.embeddingModel, modelsDir).ready),
  );
  yield checked('Codex', () => codex(environment));
  yield checked('sandbox', validatorSandbox);
  yield checked('language model', () => languageModel(environment));
}
