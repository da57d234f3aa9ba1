import { homedir } from 'node:os';
import type { Needs } from '#agent/index';
import {
  type EffectiveSettings,
  type Handlers,
  type MethodsOf,
  type Result,
  refuse,
  usageError,
} from '#protocol/index';
import { whyUnreachable } from '#runtime/folders/reachable';
import { recoverWrites } from './apply.ts';
import { theOnly } from './by-prefix.ts';
import { findCheckpoint, linkCheckpoint, listCheckpoints, removeCheckpoint } from './checkpoints.ts';
import { baseOf } from './context.ts';
import { addFolder, findFolder, listFolders, removeFolder, setValidator } from './folders.ts';
import { settleReceipts, WRITING_TOOLS } from './proposal-tools.ts';
import { conclude, diffChanges, findProposal, listProposals, shown } from './proposals.ts';
import type { Folder, protocol, WorkspaceRecord } from './protocol.ts';
import type { WorkspaceService } from './service.ts';
import type { Action } from './tables.ts';
import { collect } from './upkeep.ts';
import { NEEDS_PROOF } from './wording.ts';
import { findWorkspace, folderOf, isHere, listWorkspaces, removeWorkspace, saveWorkspace } from './workspaces.ts';

const PROPOSAL_TASK = 'proposal';

export function workspaceHandlers(
  host: Needs<'db' | 'events' | 'catalogs' | 'turns' | 'proofs'>,
  { api, context, inOrder, discard }: WorkspaceService,
  settings: () => EffectiveSettings,
): Handlers<MethodsOf<typeof protocol>> {
  const { db, onChange } = context;
  const taskName = (name: string): string => host.catalogs.named(name).name;
  const recovered = (): Promise<void> => inOrder(() => recoverWrites(context));

  /** A click or a command is the approval of its digest. It is a turn, so that it passes the gate and has a receipt. */
  async function write(action: Action, given: string, signal: AbortSignal): Promise<Result<'proposal.apply'>> {
    await recovered();
    await inOrder(() => settleReceipts(host));
    const { digest } = await findProposal(db, given);
    const tool = WRITING_TOOLS[action];
    const request = { text: `${action} proposal ${digest}`, task: PROPOSAL_TASK, allow: [tool] };
    const { turnId } = await host.turns.submit(request, settings());
    const { receipts, reply, error } = await host.turns.wait(turnId, signal).catch((cause: unknown) => {
      host.turns.cancel(turnId);
      throw cause;
    });
    const receipt = receipts.find((one) => one.tool === tool);
    const proposal = shown(await findProposal(db, digest));
    return { done: receipt?.status === 'succeeded', say: receipt?.say ?? error?.message ?? reply, proposal };
  }

  const recordOf = async (id: string): Promise<WorkspaceRecord> =>
    theOnly(await listWorkspaces(context, id), 'workspace', id);

  /** The workspace with what its files hold now, if they are on this host. */
  async function current(id: string) {
    const row = await findWorkspace(db, id);
    const work = (await isHere(context, row)) ? (await saveWorkspace(context, row)).changes : row.work;
    return { row, work, workspace: await recordOf(row.id) };
  }

  return {
    'folder.add': async (given) => ({ folder: await addFolder(context, given) }),
    async 'folder.register'({ proof, path, name }) {
      if (!host.proofs.holds(proof)) refuse(NEEDS_PROOF);
      return { folder: await addFolder(context, { path: path.replace(/^~(?=\/|$)/, homedir), name }) };
    },
    async 'folder.list'() {
      const checked = async (folder: Folder) => ({ ...folder, problem: (await whyUnreachable(folder.path)) ?? null });
      return { folders: await Promise.all((await listFolders(db)).map(checked)) };
    },
    'folder.validator': async (change) => ({ folder: await setValidator(context, change) }),
    'folder.remove': ({ folder: given, force }) =>
      inOrder(async () => {
        const folder = await findFolder(db, given);
        const copies = (await listWorkspaces(context)).filter((one) => one.folder === folder.name);
        if (!force && copies.some(({ unapplied }) => unapplied)) {
          refuse(`${folder.name} has unapplied work. Apply or discard it first, or use --force.`);
        }
        await removeFolder(context, folder);
        for (const { id } of copies) await context.disk('removeWorkspace', baseOf(context, id));
        return { folder };
      }),

    'workspace.list': () => inOrder(async () => ({ workspaces: await listWorkspaces(context) })),
    'workspace.show': ({ id, path }) =>
      inOrder(async () => {
        const { row, work, workspace } = await current(id);
        return { workspace, diff: await diffChanges(context, work, { root: (await folderOf(db, row))?.path, path }) };
      }),
    async 'workspace.create'({ task, folder, checkpoint }) {
      const source = folder === undefined ? undefined : await findFolder(db, folder);
      const { id } = await api.open({ task: taskName(task), configuration: '', folder: source, checkpoint });
      return { workspace: await recordOf(id) };
    },
    async 'workspace.propose'({ id, folder: given, summary }) {
      const folder =
        given === undefined ? await folderOf(db, await findWorkspace(db, id)) : await findFolder(db, given);
      if (!folder) throw usageError('That workspace is no copy of a folder. Say which folder its files are for.');
      const { proposal, say } = await inOrder(() => conclude(context, { workspaceId: id, summary, folder }));
      if (!proposal) refuse(`There is no change to propose. ${say}`.trim());
      return { proposal, say };
    },
    'workspace.remove': ({ id, force }) =>
      inOrder(async () => {
        if (!force && (await current(id)).workspace.unapplied) {
          refuse('That workspace has unapplied work. Apply or keep it first, or use --force.');
        }
        await removeWorkspace(context, (await findWorkspace(db, id)).id);
        return {};
      }),
    'workspace.collect': async () => ({ removed: await inOrder(() => collect(context)) }),

    'checkpoint.list': () => inOrder(async () => ({ checkpoints: await listCheckpoints(db) })),
    'checkpoint.show': ({ checkpoint }) => findCheckpoint(db, checkpoint),
    'checkpoint.create': async ({ task, ...request }) => ({
      checkpoint: await api.checkpoint({ ...request, task: task && taskName(task) }),
    }),
    async 'checkpoint.link'({ task, checkpoint }) {
      if (checkpoint) await linkCheckpoint(db, taskName(task), (await findCheckpoint(db, checkpoint)).digest);
      else await linkCheckpoint(db, task, null);
      onChange('workspaces');
      return {};
    },
    'checkpoint.remove': ({ checkpoint }) => removeCheckpoint(context, checkpoint).then(() => ({})),

    async 'proposal.list'({ state }) {
      await recovered();
      return { proposals: await listProposals(db, state) };
    },
    async 'proposal.show'({ digest, path }) {
      await recovered();
      const row = await findProposal(db, digest);
      return { proposal: shown(row), diff: await diffChanges(context, row.changes, { root: row.root, path }) };
    },
    'proposal.apply': ({ digest }, signal) => write('apply', digest, signal),
    'proposal.undo': ({ digest }, signal) => write('undo', digest, signal),
    async 'proposal.discard'({ digest }) {
      // Only giving up on a restore waits for other work. Any other discard has to overtake a write that is waiting.
      const { operation } = await findProposal(db, digest);
      return { say: await (operation ? inOrder(() => discard(db, digest)) : discard(db, digest)) };
    },
  };
}
