import { z } from 'zod';

/** How much of a digest or a workspace's id is shown, and the least that names one. */
export const SHORT_ID_CHARACTERS = 8;
export const shortId = (id: string): string => id.slice(0, SHORT_ID_CHARACTERS);

export const folderSchema = z.object({
  id: z.string(),
  name: z.string().describe('What the user calls it.'),
  path: z.string(),
  validator: z
    .string()
    .nullable()
    .describe('A shell command that must pass, in the sandbox, before a change is applied.'),
});
export type Folder = z.infer<typeof folderSchema>;

export const changedFileSchema = z.object({ path: z.string(), kind: z.enum(['added', 'changed', 'deleted']) });
export type ChangedFile = z.infer<typeof changedFileSchema>;

export const workspaceSchema = z.object({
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

export const checkpointSchema = z.object({
  digest: z.string().describe('Of its paths and their contents.'),
  name: z.string(),
  fileCount: z.number(),
  bytes: z.number(),
  tasks: z.array(z.string()).describe('The tasks whose new workspaces start with its files.'),
  createdAt: z.string(),
});
export type Checkpoint = z.infer<typeof checkpointSchema>;

export const PROPOSAL_STATES = [
  'pending',
  'applying',
  'applied',
  'undoing',
  'undone',
  'replaced',
  'discarded',
  'restore-failed',
] as const;

export const proposalSchema = z.object({
  digest: z.string().describe('Of the folder, and of each file before and after. This is what the user approves.'),
  folder: z.string(),
  state: z.enum(PROPOSAL_STATES),
  summary: z.string().describe("In its author's words, which may be a model's."),
  say: z.string().describe('What it changes, as a sentence made by code.'),
  files: z.array(changedFileSchema),
  problem: z.string().nullable().describe('Why it was last not applied, undone or restored.'),
  conversationId: z.string().nullable(),
  updatedAt: z.string(),
});
export type Proposal = z.infer<typeof proposalSchema>;

export const fileDiffSchema = changedFileSchema.extend({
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

export const workspacesMethods = {} as const;

/** Offered only on the private socket. */
export const workspacesLocalMethods = {} as const;

export const workspacesSettings = {};
