import type { Params } from '#protocol/index';
import type { ChangedFile, Checkpoint, Folder, Proposal } from './protocol.ts';

export type Content = string | Uint8Array;

export interface WorkspaceRequest {
  /** With `task` and `configuration`, what a retry or a follow-up finds it by. Without one, it is always new. */
  conversationId?: string;
  task: string;
  /** Of a refusal. */
  language?: string;
  /** A digest of whatever else must be the same for it to be reused. */
  configuration: string;
  /** It is a copy of this folder. A reused one catches up with what has changed there. */
  folder?: Folder;
  /** The digest or name of a checkpoint that a new one starts with. The default is the one linked to the task. */
  checkpoint?: string;
  /** Added to its AGENTS.md, and never part of a change. */
  instructions?: string;
}

/** What a sandbox needs to run a workspace's commands offline. */
export interface Surroundings {
  /** The folder's installed dependencies, which are linked into the workspace, to be readable and not writable. */
  readOnly: string[];
  /** Points an editable Python install at the workspace's sources. */
  env: Record<string, string>;
}

export interface Workspace extends Surroundings {
  id: string;
  /** The only place to write. */
  dir: string;
  folder?: Folder;
  reused: boolean;
}

export interface Ended {
  workspaceId: string;
  summary: string;
  /** The turn that did the work, and the language of its reply. */
  turnId?: string;
  language?: string;
}

export interface Conclusion {
  /** Absent when nothing changed, or there is no folder. */
  proposal?: Proposal;
  files: ChangedFile[];
  /** A few sentences to speak, made by code: what changed, what was left out and what to say next. Empty if nothing. */
  say: string;
}

export interface ProposedEdits {
  folder: Folder;
  summary: string;
  conversationId?: string;
  /** `content` null deletes. `expected` is the SHA-256, in hex, of the bytes that the edit was made from. */
  edits: { path: string; content: Content | null; expected?: string }[];
}

/** What other features build on. All of it is refused with a `SaysoError` that can be said to the user. */
export interface Workspaces {
  folders(): Promise<Folder[]>;
  /**
   * The folder that a request names, or else the one that its conversation last worked in, or else none.
   * `question` is for the user, when it could be several or is not registered.
   */
  chooseFolder(asked: {
    request: string;
    conversationId?: string;
    language: string;
  }): Promise<{ folder?: Folder; question?: string }>;
  /** Prepares a workspace, or reuses the conversation's, rebuilding it from the database if another host made it. */
  open(request: WorkspaceRequest): Promise<Workspace>;
  /** The workspace that a conversation used last, for this task if one is given. */
  latest(of: { conversationId: string; task?: string }): Promise<{ id: string; task: string } | undefined>;
  /** Keeps its changes in the database, where any host finds them. For an attempt that failed or was cancelled. */
  save(workspaceId: string): Promise<ChangedFile[]>;
  /** Saves, and makes all its unapplied changes one proposal, which replaces its earlier one. */
  conclude(ended: Ended): Promise<Conclusion>;
  proposeEdits(edits: ProposedEdits): Promise<Conclusion>;
  /** Its regular files by path, as a checkpoint would hold them. */
  readFiles(workspaceId: string): Promise<Map<string, Uint8Array>>;
  /** Under the file tools' rules for paths and links. */
  writeFiles(workspaceId: string, files: Record<string, Content>): Promise<void>;
  /** Keeps some `paths` of a workspace, or all of it. With `task`, that task's new workspaces start with them. */
  checkpoint(request: Params<'checkpoint.create'>): Promise<Checkpoint>;
  /** Says that its present changes have been put to use, so that it may be collected. */
  release(workspaceId: string): Promise<void>;
}
