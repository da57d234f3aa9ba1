import type { Task } from '#protocol/task';
import type { CodexWork, Ending } from './run.ts';

/** The prompt is made once the workspace is ready, from what was found there. */
export interface DelegatedWork extends Omit<CodexWork, 'prompt'> {
  instructions: string;
  prompt(workspace: { folder?: string; reused: boolean; evidence: string }): string;
}

/** Codex, ready for one attempt at a task. */
export interface Delegate {
  model: string;
  /** It works on a copy of a user's folder, whose files are outside text. */
  inFolder: boolean;
  /** There is a served model to judge its work. The embedded one would misjudge it. */
  hasJudge: boolean;
  /** Waits for the turn's commit, then moves it to the background. `stopped` may mean the task's timeout. */
  run(work: DelegatedWork): Promise<Ending>;
  /** Offers the workspace's changes to the user, and gives the words for that. */
  conclude(summary: string): Promise<string>;
}

/** What a turn asks of an executor in another process. */
export interface Delegating {
  /**
   * Writes nothing. `missing` says what the user has yet to set up, and `question` what they must say first.
   * It throws `refused` when Codex is there and cannot be used.
   */
  delegate(task: Task, request: string): Promise<Delegate | { missing: string } | { question: string }>;
}
