import { readFileSync } from 'node:fs';
import { loadUsableTasks } from '#agent/tasks/catalog';
import { createRouter } from '#agent/tasks/router';
import { taskFolders } from '#agent/tasks/routing';
import { lookUp } from '#features/memory/search';
import { importFile } from '#features/memory/transfer/import';
import { packagePath } from '#runtime/package-path';
import { type BenchContext, percentOf, type Suite } from '../figure.ts';
import { unrelatedRequests } from '../memory/commands.ts';
import { type Workbench, withWorkbench } from '../memory/workbench.ts';

const LANGUAGES = ['en', 'de', 'es', 'fr'];
const FIRST_FEW = 3;
const UNRELATED = 100;

const rowsOf = (file: string): string[][] =>
  readFileSync(packagePath('bench/languages', file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('|'));

/** A row is a shipped task and one request for it in each language. */
async function selection({ embedder }: Workbench, { cacheDir, report }: BenchContext): Promise<void> {
  const router = await createRouter({ tasks: loadUsableTasks(taskFolders(cacheDir)).catalog.tasks, embedder });
  for (const [column, language] of LANGUAGES.entries()) {
    const places: number[] = [];
    for (const [task = '', ...texts] of rowsOf('requests.txt')) {
      places.push((await router.route(texts[column] ?? '')).shortlist.indexOf(task));
    }
    for (const most of [1, FIRST_FEW]) {
      const ours = percentOf(places, (place) => place >= 0 && place < most);
      report({ name: `across-languages-task-in-first-${most}-${language}`, unit: '%', ours });
    }
  }
}

/** Rows alternate between a statement and a question about it. Each language's statements fill a session. */
async function recall({ db, embedder, prepare }: Workbench, { data, report }: BenchContext): Promise<void> {
  const rows = rowsOf('memories.txt');
  const [statements, questions] = [0, 1].map((kind) => rows.filter((_, row) => row % 2 === kind)) as [
    string[][],
    string[][],
  ];
  const flags = { 'same-language': [] as boolean[], 'other-language': [] as boolean[], unrelated: [] as boolean[] };
  for (const told of LANGUAGES.keys()) {
    const at = new Date().toISOString();
    const file = await prepare(
      statements.map((texts, id) => ({
        id: `${id}`,
        conversation: `${id}`,
        role: 'user',
        text: texts[told] ?? '',
        at,
      })),
    );
    await importFile({ db, embedder }, file);
    const find = (text: string) => lookUp({ db, embedder }, { text, sessionId: file.sessionId });
    for (const [id, texts] of questions.entries()) {
      for (const [asked, text] of texts.entries()) {
        flags[asked === told ? 'same-language' : 'other-language'].push((await find(text))[0]?.externalId === `${id}`);
      }
    }
    for (const text of unrelatedRequests(data).slice(0, UNRELATED)) flags.unrelated.push((await find(text)).length > 0);
  }
  for (const [name, found] of Object.entries(flags)) {
    report({ name: `across-languages-recalled-${name}`, unit: '%', ours: percentOf(found, Boolean) });
  }
}

const acrossLanguages: Suite = (context) =>
  withWorkbench(context, async (workbench) => {
    await selection(workbench, context);
    await recall(workbench, context);
  });

export default acrossLanguages;
