import { z } from 'zod';
import type { ExternalTool, Needs, Scope, ToolOutput } from '#agent/index';
import { messageOf, refuse, type TurnResult } from '#protocol/index';
import { shippedFiles } from '../panels/applications.ts';
import { describePlan } from '../plan-words.ts';
import { storeNameSchema } from '../protocol.ts';
import { describeTest } from '../report.ts';
import type { Stores } from '../stores.ts';
import type { Files } from '../types.ts';

const TEST_TIMEOUT_MS = 300_000;
/** A draft's folder says which revision it is an edit of, so a stale one is known without keeping anything. */
const DRAFT_FOLDER = /^([a-z][a-z\d-]*)@(new|\d{1,9})\/?$/;

/** The tools with which a model, or Codex, writes a Store in its workspace and has the host test it. */
export function createAuthoring({ workspaces }: Needs<'workspaces'>, stores: Stores) {
  const published = (name: string) => stores.list().find((store) => store.name === name);

  /** Codex has opened its own by now. The file tools take up one that is opened for their task. */
  async function workspaceOf({ conversationId, task: owner }: Scope): Promise<string> {
    const task = owner?.name ?? '';
    const used = await workspaces.latest({ conversationId, task });
    return (used ?? (await workspaces.open({ conversationId, task, configuration: 'stores' }))).id;
  }

  async function readDraft(workspaceId: string, folder: string): Promise<Files> {
    const all = [...(await workspaces.readFiles(workspaceId))].filter(([path]) => path.startsWith(`${folder}/`));
    return Object.fromEntries(
      all.map(([path, bytes]) => [path.slice(folder.length + 1), new TextDecoder().decode(bytes)]),
    );
  }

  /** After a rollback, an edit starts from the revision that the user went back to. */
  async function startOf(name: string): Promise<{ files: Files; what: string }> {
    const removed = stores.removed().find((store) => store.name === name);
    const revision = (published(name) ?? removed)?.revision;
    if (revision)
      return { files: (await stores.sourceOf(name, revision)).files, what: `revision ${revision} of ${name}` };
    const shipped = await shippedFiles(name);
    if (shipped) return { files: shipped, what: `the ${name} application that ships with Sayso` };
    return { files: await (await import('../scaffold.ts')).scaffold(name), what: 'a starter' };
  }

  async function placeDraft(name: string, scope: Scope): Promise<ToolOutput> {
    const workspaceId = await workspaceOf(scope);
    const folder = `${name}@${published(name)?.latest ?? 'new'}`;
    const earlier = await readDraft(workspaceId, folder);
    const { files, what } =
      Object.keys(earlier).length > 0 ? { files: earlier, what: 'your earlier draft' } : await startOf(name);
    const placed = Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
    if (files !== earlier) await workspaces.writeFiles(workspaceId, placed);
    return { say: `The folder ${folder} holds ${what}.`, data: { folder, files: Object.keys(placed) } };
  }

  const edit: ExternalTool<{ name: string }> = {
    kind: 'external',
    name: 'store_edit',
    description:
      "Put a Store's source in the workspace, or a starter if the name is new. Returns its folder and files.",
    input: z.object({ name: storeNameSchema }),
    effect: 'change',
    repeatable: true,
    // Whatever goes wrong, only the workspace has changed, so the outcome is never uncertain.
    run: ({ name }, scope) => placeDraft(name, scope).catch((error) => refuse(messageOf(error))),
  };

  const test: ExternalTool<{ folder: string }> = {
    kind: 'external',
    name: 'store_test',
    description: 'Have the host build and test the Store in a folder of the workspace. Publishing needs a pass.',
    input: z.object({ folder: z.string().regex(DRAFT_FOLDER, 'expected the folder that store_edit returned') }),
    effect: 'read',
    timeoutMs: TEST_TIMEOUT_MS,
    async run({ folder }, scope) {
      const [, name = '', base] = DRAFT_FOLDER.exec(folder) ?? [];
      const basedOn = base === 'new' ? null : Number(base);
      if (basedOn !== (published(name)?.latest ?? null)) {
        refuse(
          `${name} has changed since that draft began. Call store_edit, and make the change in the folder that it returns.`,
        );
      }
      const files = await readDraft(await workspaceOf(scope), `${name}@${base}`);
      if (Object.keys(files).length === 0) refuse(`The workspace has no ${folder}. Call store_edit first.`);
      const result = await stores.test({ name, files, basedOn }, scope.signal);
      if (!result.plan) refuse(describeTest(result));
      return { say: describeTest(result), data: { name: result.name, plan: describePlan(result.plan) } };
    },
  };

  return {
    tools: [edit, test],
    /** Lets a workspace be collected once its Store is published. */
    async afterTurn({ receipts, conversationId, task }: TurnResult) {
      if (!task || !receipts.some(({ tool, status }) => tool === 'store_publish' && status === 'succeeded')) return;
      const used = await workspaces.latest({ conversationId, task });
      if (used) await workspaces.release(used.id);
    },
  };
}
