import { relative, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { type ProcessTree, spawnTree, tailOf } from '#runtime/sandbox/process-tree';
import { inScratchFolder } from '#runtime/sandbox/scratch';
import { type OfferedTools, openBridge } from './bridge.ts';
import { type Launch, prepareCommand } from './command.ts';
import { TOKEN_VARIABLE } from './configuration.ts';
import { commandLine, readEvent } from './events.ts';
import type { Step } from './records.ts';
import { type CodexResult, readResult } from './result.ts';

export interface CodexWork {
  prompt: string;
  tools: OfferedTools;
  onStep(step: Step): void;
  /** Ends the run, which then resolves as `stopped`. */
  signal: AbortSignal;
}

interface CodexRun extends CodexWork, Launch {
  onCommand(command: string): void;
}

/** `invalid` completes a sentence that starts with "Codex". `failure` is the cause that Codex gave. */
export type Ending = ({ result: CodexResult } | { invalid: string } | { failure: string } | { stopped: true }) & {
  usage?: { inputTokens: number; outputTokens: number };
};

const CAUSE_CHARACTERS = 400;

async function follow(
  { stdout, stderr, exited }: ProcessTree,
  run: CodexRun,
  dir: string,
  secrets: string[],
): Promise<Ending> {
  const errors = tailOf(stderr);
  const unfinished = new Map<string, string>();
  let message: string | undefined;
  let failure: string | undefined;
  let usage: Ending['usage'];

  createInterface({ input: stdout }).on('line', (line) => {
    const event = readEvent(line);
    if (event?.type === 'turn.failed') failure = event.error.message;
    else if (event?.type === 'turn.completed') {
      usage = event.usage && { inputTokens: event.usage.input_tokens, outputTokens: event.usage.output_tokens };
    } else if (event?.item.type === 'command_execution') {
      const { id, aggregated_output: output, exit_code: exitCode = null } = event.item;
      const command = commandLine(event.item.command);
      if (event.type === 'item.started') {
        unfinished.set(id, command);
        run.onCommand(command);
      } else {
        unfinished.delete(id);
        run.onStep({ command, exitCode, output });
      }
    } else if (event?.type === 'item.completed') {
      const { item } = event;
      if (item.type === 'agent_message') message = item.text;
      if (item.type !== 'file_change') return;
      const changes = item.changes.map(({ path, kind }) => ({ path: relative(dir, resolve(dir, path)), kind }));
      run.onStep({ changes, applied: item.status === 'completed' });
    }
  });

  const code = await exited;
  for (const command of unfinished.values()) run.onStep({ command, exitCode: null, output: '' });
  if (run.signal.aborted) return { stopped: true, usage };
  if (failure === undefined && code === 0) {
    const result = readResult(message);
    return { ...('invalid' in result ? result : { result }), usage };
  }
  const cause = failure ?? (errors().trim().split('\n').at(-1) || `it exited with code ${code}`);
  const withheld = secrets.reduce((text, secret) => text.replaceAll(secret, '…'), cause);
  return { failure: withheld.slice(0, CAUSE_CHARACTERS), usage };
}

/** One fresh `codex exec`. When it resolves, no process of it is left and its tools can no longer be called. */
export async function runCodex(run: CodexRun): Promise<Ending> {
  const { account, tools, prompt, signal } = run;
  const bridge = tools.list.length > 0 ? await openBridge(tools) : undefined;
  return inScratchFolder(async (root): Promise<Ending> => {
    const { command, cwd, env } = await prepareCommand(run, { root, bridgeUrl: bridge?.url });
    if (signal.aborted) return { stopped: true };
    const withToken = { ...env, [TOKEN_VARIABLE]: bridge?.token };
    const tree = spawnTree({ command, cwd, env: withToken, input: prompt, scratch: root, signal });
    const secrets = [account.endpoint?.key, bridge?.token].flatMap((secret) => secret || []);
    return follow(tree, run, cwd, secrets);
  }).finally(() => bridge?.close());
}
