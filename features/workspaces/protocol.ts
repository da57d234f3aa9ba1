import { z } from 'zod';
import { SHORT_ID_CHARACTERS } from '#protocol/index';
import { method } from '#protocol/method';

const folderSchema = z.object({
  id: z.string(),
  name: z.string().describe('What the user calls it.'),
  path: z.string(),
  validator: z
    .string()
    .nullable()
    .describe('A shell command that must pass, in the sandbox, before a change is applied.'),
});
export type Folder = z.infer<typeof folderSchema>;

const changedFileSchema = z.object({ path: z.string(), kind: z.enum(['added', 'changed', 'deleted']) });
export type ChangedFile = z.infer<typeof changedFileSchema>;

const workspaceSchema = z.object({
  id: z.string(),
  task: z.string(),
  folder: z.string().nullable().describe('The name of the folder that it is a copy of.'),
  conversationId: z.string().nullable(),
  dir: z.string().describe('Where its files are on this host.'),
  changedFiles: z.number(),
  unapplied: z.boolean().describe('It holds work that no folder or checkpoint has, so it is never collected.'),
  usedAt: z.string(),
});
export type WorkspaceRecord = z.infer<typeof workspaceSchema>;

const checkpointSchema = z.object({
  digest: z.string().describe('Of its paths and their contents.'),
  name: z.string(),
  fileCount: z.number(),
  bytes: z.number(),
  tasks: z.array(z.string()).describe('The tasks whose new workspaces start with its files.'),
  createdAt: z.string(),
});
export type Checkpoint = z.infer<typeof checkpointSchema>;

const PROPOSAL_STATES = [
  'pending',
  'applying',
  'applied',
  'undoing',
  'undone',
  'replaced',
  'discarded',
  'restore-failed',
] as const;

const proposalSchema = z.object({
  digest: z.string().describe('Of the folder, and of each file before and after. This is what the user approves.'),
  folder: z.string(),
  state: z.enum(PROPOSAL_STATES),
  summary: z.string().describe("In its author's words, which may be a model's."),
  say: z.string().describe('What it changes, as a sentence made by code.'),
  files: z.array(changedFileSchema),
  problem: z.string().nullable().describe('Why it was last not applied, undone or restored.'),
  conversationId: z.string().nullable(),
  turnId: z.string().nullable().describe('The turn that made it.'),
  updatedAt: z.string(),
});
export type Proposal = z.infer<typeof proposalSchema>;

const fileDiffSchema = changedFileSchema.extend({
  note: z.string().nullable().describe('What the hunks cannot show, such as a binary file or a new mode.'),
  hunks: z.array(
    z.object({
      oldStart: z.number(),
      oldLines: z.number(),
      newStart: z.number(),
      newLines: z.number(),
      lines: z.array(z.string()).describe('Each begins with a space, `+`, `-` or `\\`, as in a unified diff.'),
    }),
  ),
});
export type FileDiff = z.infer<typeof fileDiffSchema>;

const name = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .regex(/^\P{Cc}*$/u, 'expected one line of text');
const folder = z.string().min(1).describe('Its name, path or id.');
const validator = z.string().trim().max(2000).describe('A line for `/bin/sh`. An empty one removes it.');
const id = z.string().describe('The id of a workspace, or its start.');
const checkpoint = z.string().describe('Its name, its digest, or the start of that.');
const digest = z.string().min(SHORT_ID_CHARACTERS, `give at least ${SHORT_ID_CHARACTERS} characters of the digest`);
const path = z.string().optional().describe('Only this file.');
const force = z.boolean().optional().describe('Even with unapplied work.');
const diff = z.array(fileDiffSchema);
const written = z.object({ done: z.boolean(), say: z.string(), proposal: proposalSchema });

const methods = {
  'folder.list': method(
    'The registered folders.',
    {},
    {
      folders: z.array(folderSchema.extend({ problem: z.string().nullable().describe('Why it cannot be read now.') })),
    },
  ),
  'folder.register': method(
    "Register a folder of the host's, from a browser that has just followed a login link.",
    {
      path: z.string().trim().min(1).max(4096).describe('Absolute, or starting with `~`.'),
      name: name.optional(),
      proof: z.string().max(200).describe('From the answer to `POST /login`. It lasts an hour.'),
    },
    { folder: folderSchema },
  ),
  'folder.validator': method(
    "Set or remove a folder's validator.",
    {
      folder,
      validator,
      replaces: z.string().optional().describe('The validator that was edited, empty for none. Any other is kept.'),
    },
    { folder: folderSchema },
  ),
  'folder.remove': method(
    'Forget a folder, with its workspaces and proposals. Its files stay.',
    { folder, force },
    { folder: folderSchema },
  ),
  'workspace.list': method('Workspaces, the last used first.', {}, { workspaces: z.array(workspaceSchema) }),
  'workspace.show': method('A workspace and its changes.', { id, path }, { workspace: workspaceSchema, diff }),
  'workspace.create': method(
    'Prepare a workspace to edit by hand: empty, from a checkpoint, or a copy of a folder.',
    {
      task: z.string().default('files'),
      folder: folder.optional(),
      checkpoint: checkpoint.optional(),
    },
    { workspace: workspaceSchema },
  ),
  'workspace.propose': method(
    "Make a proposal of a workspace's changes. One that is no copy of a folder needs `folder`.",
    { id, folder: folder.optional(), summary: z.string().max(16_000).default('') },
    { proposal: proposalSchema, say: z.string() },
  ),
  'workspace.remove': method('Delete a workspace.', { id, force }, {}),
  'workspace.collect': method('Delete the old workspaces that have no unapplied work.', {}, { removed: z.number() }),
  'checkpoint.list': method('Checkpoints, newest first.', {}, { checkpoints: z.array(checkpointSchema) }),
  'checkpoint.show': method(
    "A checkpoint's files.",
    { checkpoint },
    {
      digest: z.string(),
      files: z.array(z.object({ path: z.string(), digest: z.string(), size: z.number(), executable: z.boolean() })),
    },
  ),
  'checkpoint.create': method(
    'Keep some paths of a workspace, or all of it. With `task`, its new workspaces start with them.',
    {
      workspaceId: id,
      paths: z.array(z.string().min(1)).max(1000).optional(),
      name: name.optional(),
      task: z.string().optional(),
    },
    { checkpoint: checkpointSchema },
  ),
  'checkpoint.link': method(
    "Have a task's new workspaces start with a checkpoint's files. Null unlinks the task.",
    { task: z.string(), checkpoint: checkpoint.nullable() },
    {},
  ),
  'checkpoint.remove': method('Delete a checkpoint.', { checkpoint }, {}),
  'proposal.list': method(
    'The latest proposals, newest first.',
    { state: proposalSchema.shape.state.optional() },
    { proposals: z.array(proposalSchema) },
  ),
  'proposal.show': method('A proposal and its diff.', { digest: z.string(), path }, { proposal: proposalSchema, diff }),
  'proposal.apply': method(
    'Approve this digest, and write its changes to the folder. It answers once the validator has run.',
    { digest },
    written,
  ),
  'proposal.undo': method('Put back the files that a proposal changed.', { digest }, written),
  'proposal.discard': method(
    'Drop a proposal that has not been applied, or give up on one whose restore failed.',
    { digest },
    { say: z.string() },
  ),
};

const localMethods = {
  'folder.add': method(
    'Register a folder, or change the name or validator of a registered one.',
    { path: z.string(), name: name.optional(), validator: validator.optional() },
    { folder: folderSchema },
  ),
};

export const protocol = { methods, localMethods, topics: ['folders', 'workspaces', 'proposals'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    workspaces: typeof protocol;
  }
}
