import { posix } from 'node:path';
import type { Db } from '#db/database';
import { DEFAULT_LANGUAGE } from '#language/files';
import { refuse, SaysoError } from '#protocol/index';
import { logFailure } from '#runtime/log';
import { createQueue } from '#runtime/promises';
import { startWorker } from '#runtime/worker';
import { checkProposal, recoverWrites, writeProposal } from './apply.ts';
import { publishCheckpoint } from './checkpoints.ts';
import { chooseFolder } from './choose-folder.ts';
import { baseOf, type Context, dirOf } from './context.ts';
import type { DiskWorker } from './disk/disk.worker.ts';
import { listFolders } from './folders.ts';
import { requireWithinLimit } from './limits.ts';
import { conclude, discardProposal, findProposal, proposeEdits } from './proposals.ts';
import { say } from './say.ts';
import type { Action } from './tables.ts';
import type { Workspaces } from './types.ts';
import { collect, recoverWorkspaces } from './upkeep.ts';
import { changedFile } from './version.ts';
import { latestWorkspace, markReleased, markUnsaved, openWorkspace, requireHere, saveWorkspace } from './workspaces.ts';

const COLLECT_EVERY_MS = 6 * 3_600_000;

export type WorkspaceService = ReturnType<typeof createWorkspaces>;

/** As a person or a model may write it: "./src/" is "src", and "." is empty. */
export const tidyPath = (path: string): string =>
  posix
    .normalize(path)
    .replace(/(?<=.)\/$/, '')
    .replace(/^\.$/, '');

export function createWorkspaces(parts: Omit<Context, 'disk'>) {
  const worker = startWorker<DiskWorker>('disk');
  const context: Context = { ...parts, disk: worker.call };
  const { db } = context;
  const enqueue = createQueue();
  /** The writes that have not yet touched their folder, with their digests. */
  const checking = new Map<AbortController, string>();
  let waiting = 0;
  let collectedAt = 0;

  function inOrder<T>(work: () => Promise<T>): Promise<T> {
    waiting++;
    return enqueue(work).finally(() => waiting--);
  }

  function collectWhenDue(): void {
    if (Date.now() - collectedAt < COLLECT_EVERY_MS) return;
    collectedAt = Date.now();
    inOrder(() => collect(context)).catch(logFailure('collecting old workspaces failed'));
  }

  async function chosenFiles(workspaceId: string, given: string[] = []) {
    const row = await requireHere(context, workspaceId);
    const paths = given.map(tidyPath);
    const only = paths.length > 0 && !paths.includes('') ? paths : undefined;
    const { files, changes } = await context.disk('scan', { base: baseOf(context, row.id), only });
    const absent = only?.find((chosen) => !files.some(({ path }) => `${path}/`.startsWith(`${chosen}/`)));
    if (absent) refuse(`The workspace has no file ${absent} that can be kept.`);
    return { row, files, changes, isWhole: !only };
  }

  const api: Workspaces = {
    folders: () => listFolders(db),
    async chooseFolder({ request, conversationId, language }) {
      const folders = await listFolders(db);
      const row = conversationId ? await latestWorkspace(db, { conversationId }) : undefined;
      return chooseFolder({
        request,
        language,
        folders,
        last: row && { folder: folders.find(({ id }) => id === row.folderId) },
      });
    },
    open: (request) => inOrder(() => openWorkspace(context, request)),
    async latest(of) {
      const row = await latestWorkspace(db, of);
      return row && { id: row.id, task: row.task };
    },
    save: (id) =>
      inOrder(async () => (await saveWorkspace(context, await requireHere(context, id))).changes.map(changedFile)),
    conclude: (ended) => inOrder(() => conclude(context, ended)).finally(collectWhenDue),
    proposeEdits: (edits) => inOrder(() => proposeEdits(context, edits)),
    readFiles: (id) =>
      inOrder(async () => {
        const { row, files } = await chosenFiles(id);
        requireWithinLimit('checkpoint', files);
        const blobs = await context.disk('readWorkspace', { base: baseOf(context, row.id), files });
        return new Map(files.map((file) => [file.path, blobs.get(file.digest) as Uint8Array]));
      }),
    writeFiles: (id, files) =>
      inOrder(async () => {
        const row = await requireHere(context, id);
        await markUnsaved(db, row.id);
        const dir = dirOf(context, row.id);
        for (const [path, text] of Object.entries(files)) await context.disk('writeFile', { dir, path, text });
        await saveWorkspace(context, row);
      }),
    checkpoint: ({ workspaceId, paths, name, task }) =>
      inOrder(async () => {
        const { row, files, changes, isWhole } = await chosenFiles(workspaceId, paths);
        await markUnsaved(db, row.id);
        const publication = { workspaceId: row.id, files, name: name ?? row.task, task };
        const checkpoint = await publishCheckpoint(context, publication);
        if (isWhole && !row.folderId) await markReleased(db, row.id, changes);
        return checkpoint;
      }),
    release: (id) =>
      inOrder(async () => {
        const row = await requireHere(context, id);
        await markReleased(db, row.id, (await saveWorkspace(context, row)).changes);
        context.onChange('workspaces');
      }),
  };

  return {
    context,
    api,
    /** Work on this host's copies and writes to folders go one at a time, after the recovery that `start` begins. */
    inOrder,
    start: () => inOrder(() => recoverWrites(context).finally(() => recoverWorkspaces(context))),
    /** Applies or undoes a proposal. The caller has the user's approval of its digest. */
    async write(request: { digest: string; action: Action; language?: string; signal?: AbortSignal }) {
      const stop = new AbortController();
      const signal = request.signal ? AbortSignal.any([request.signal, stop.signal]) : stop.signal;
      checking.set(stop, request.digest);
      try {
        await inOrder(() => recoverWrites(context));
        const checked = await checkProposal(context, { ...request, signal });
        return await inOrder(() => {
          signal.throwIfAborted();
          return writeProposal(context, checked);
        });
      } catch (error) {
        throw stop.signal.aborted ? stop.signal.reason : error;
      } finally {
        checking.delete(stop);
      }
    },
    /** Drops a proposal, through `db`, and stops its validator if this host is running it. Returns what to say. */
    async discard(through: Db, given: string, language = DEFAULT_LANGUAGE) {
      const { digest } = await findProposal(through, given);
      const said = await discardProposal(through, digest, language);
      const reason = new SaysoError('refused', say(language, 'discarded_meanwhile'));
      for (const [stop, checked] of checking) if (checked === digest) stop.abort(reason);
      for (const what of ['proposals', 'workspaces'] as const) context.onChange(what);
      return said;
    },
    isBusy: () => waiting > 0,
    close: () => enqueue(() => worker.close()),
  };
}
