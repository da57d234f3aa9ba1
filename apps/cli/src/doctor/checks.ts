import { existsSync } from 'node:fs';
import { allowsTool, loadCatalog } from '#agent/tasks/catalog';
import { taskFolders } from '#agent/tasks/routing';
import { embeddingStatus } from '#models/embedding/create';
import { createLanguageModels, isEmbedded } from '#models/language/models';
import { testModel } from '#models/language/test-model';
import { localModelStatus } from '#models/local/weights';
import { messageOf } from '#protocol/index';
import { packagePath } from '#runtime/package-path';
import { type Environment, type Finding, type GlobalFlags, readEnvironment, withClient } from '#terminal/index';
import { sttStatus } from '#voice/stt/speech-to-text';
import { ttsStatus } from '#voice/tts/text-to-speech';
import { FEATURES } from '../features.ts';

type Row = Finding & { name: string };

const ok = (detail: string): Finding => ({ status: 'ok', detail });
const problem = (detail: string): Finding => ({ status: 'problem', detail });
const failed = (error: unknown): Finding => problem(messageOf(error));

function cached(name: string, isCached: boolean): Finding {
  const how = 'is not downloaded yet. Its first use fetches it, and so does `sayso doctor --fetch`.';
  return isCached ? ok(name) : { status: 'missing', detail: `${name} ${how}` };
}

async function languageModel({ settings, modelsDir }: Environment): Promise<Finding> {
  if (isEmbedded(settings)) {
    const { status, detail } = cached(settings.localModel, localModelStatus(settings.localModel, modelsDir).cached);
    return { status, detail: `${detail} (embedded; \`sayso setup\` connects a served model)` };
  }
  const languageModels = createLanguageModels({ modelsDir });
  const { model, ms, warning } = await testModel(languageModels, settings).finally(languageModels.close);
  return ok(`${model} answered in ${ms} ms${warning ? `. ${warning}` : ''}`);
}

async function checked(name: string, check: () => Finding | Promise<Finding>): Promise<Row> {
  return { name, ...(await Promise.resolve().then(check).catch(failed)) };
}

/** Checks each part of an installation in turn. It downloads nothing, and contacts only what the settings name. */
export async function* checks(flags: GlobalFlags): AsyncGenerator<Row> {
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
  async function* ofFeatures(usingHost: boolean): AsyncGenerator<Row> {
    for (const { name, needsHost = false, run } of FEATURES.flatMap((feature) => feature.checks ?? [])) {
      const finding = needsHost === usingHost && (await run(environment, flags).catch(failed));
      if (finding) yield { name, ...finding };
    }
  }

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
  if (tools) yield* ofFeatures(true);
  yield checked('tasks', () => {
    const { tasks } = loadCatalog(taskFolders(environment.home));
    for (const task of tasks) {
      const unmatched = task.tools.find((pattern) => tools?.every((tool) => !allowsTool({ tools: [pattern] }, tool)));
      if (unmatched) return problem(`The task "${task.name}" names the tool "${unmatched}", which does not exist.`);
    }
    return ok(`${tasks.length} tasks`);
  });
  yield checked('hearing', () => {
    const status = sttStatus(settings, modelsDir);
    return status.problems.length > 0 ? problem(status.problems.join(' ')) : cached(status.name, status.cached);
  });
  yield checked('voice', () => {
    const { ready, detail } = ttsStatus(settings, modelsDir);
    return { status: ready ? 'ok' : 'missing', detail };
  });
  yield checked('embeddings', () =>
    cached(settings.embeddingModel, embeddingStatus(settings.embeddingModel, modelsDir).ready),
  );
  yield* ofFeatures(false);
  yield checked('language model', () => languageModel(environment));
}
