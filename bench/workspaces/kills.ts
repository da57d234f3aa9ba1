import { existsSync, mkdirSync, readdirSync, rmSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { deferred } from '#runtime/promises';
import { startHost } from './host.ts';
import { readTree, writeTree } from './tree.ts';

const FILES = 200;
const STEPS = ['apply', 'undo', 'apply', 'checkpoint'] as const;

export interface Tally {
  kills: number;
  /** The kill found the folder between its two states, or a publication unfinished. */
  midway: number;
  /** After the next start, the folder or a checkpoint was neither as before nor as asked, or not as its record says. */
  broken: number;
}

/** Each round changes most files, and adds and deletes some, in folders that stay. */
function filesOf(round: number): Record<string, string> {
  const numbers = Array.from({ length: FILES }, (_none, index) => index).filter((index) => (index + round) % 7 !== 0);
  return Object.fromEntries(
    numbers.map((index) => [`part-${index % 10}/${index}.txt`, `${index} in round ${round}\n`.repeat(50)]),
  );
}

/**
 * Kills the host during applies, undos and publications. Every other kill comes at a random time in the whole call.
 * The rest come a random time after its first write to the folder or the outbox, where a kill can do harm.
 */
export async function killDuringWrites({
  dir,
  kills,
  random,
}: {
  dir: string;
  kills: number;
  random(): number;
}): Promise<Tally> {
  const [home, root] = [join(dir, 'home'), writeTree(join(dir, 'folder'), filesOf(0))];
  mkdirSync(home, { mode: 0o700 });
  const tally = { kills, midway: 0, broken: 0 };
  const usualMs = new Map<string, { whole: number; writing: number }>();
  let host = await startHost(home);

  /** The first round of each step is not killed, and measures how long the step takes. */
  async function round(number: number, step: (typeof STEPS)[number], aimed: boolean): Promise<void> {
    const { client } = host;
    const [original, wanted] = [readTree(root), filesOf(number)];
    const { workspace } = await client.call('workspace.create', { folder: 'folder' });
    for (const name of readdirSync(workspace.dir)) rmSync(join(workspace.dir, name), { recursive: true });
    writeTree(workspace.dir, wanted);
    const digest =
      step === 'checkpoint' ? '' : (await client.call('workspace.propose', { id: workspace.id })).proposal.digest;
    if (step === 'undo') await client.call('proposal.apply', { digest });
    const [name, outbox] = [`round ${number}`, join(workspace.dir, '..', 'publication')];

    const firstWrite = deferred<number>();
    const watcher = watch(step === 'checkpoint' ? join(outbox, '..') : join(root, 'part-0'), () =>
      firstWrite.resolve(performance.now()),
    );
    const startedAt = performance.now();
    const call: Promise<unknown> =
      step === 'checkpoint'
        ? client.call('checkpoint.create', { workspaceId: workspace.id, name })
        : client.call(`proposal.${step}`, { digest });
    const usual = usualMs.get(step);
    if (!usual) {
      await call;
      usualMs.set(step, {
        whole: performance.now() - startedAt,
        writing: performance.now() - (await firstWrite.promise),
      });
      return watcher.close();
    }
    let acknowledged = false;
    const ended = call.then(
      () => (acknowledged = true),
      () => {},
    );
    if (aimed) await Promise.race([firstWrite.promise, ended]);
    // The renames are over in the first small part of the writing.
    await sleep(aimed ? random() ** 4 * usual.writing : random() * usual.whole);
    await host.kill();
    watcher.close();

    const left = Object.fromEntries(Object.entries(readTree(root)).filter(([path]) => !path.startsWith('.sayso-')));
    const wasPosted = existsSync(outbox);
    if (wasPosted || ![original, wanted].some((whole) => isDeepStrictEqual(left, whole))) tally.midway++;
    host = await startHost(home);
    const state = digest && (await host.client.call('proposal.show', { digest })).proposal.state;
    const kept = (await host.client.call('checkpoint.list', {})).checkpoints.some((one) => one.name === name);
    const copy = kept && (await host.client.call('workspace.create', { checkpoint: name })).workspace;
    const isSound =
      isDeepStrictEqual(readTree(root), state === 'applied' ? wanted : original) &&
      ['', 'pending', 'applied', 'undone'].includes(state) &&
      (copy ? isDeepStrictEqual(readTree(copy.dir), wanted) : !wasPosted) &&
      (!acknowledged || kept || state === (step === 'undo' ? 'undone' : 'applied')) &&
      (await host.client.call('question.list', {})).questions.length === 0;
    if (!isSound) tally.broken++;
    await host.client.call('workspace.remove', { id: workspace.id, force: true });
  }

  try {
    await host.client.call('folder.add', { path: root });
    let number = 0;
    for (const step of new Set(STEPS)) await round(++number, step, false);
    for (let kill = 0; kill < kills; kill++) {
      await round(++number, STEPS[kill % STEPS.length] ?? 'apply', Math.floor(kill / STEPS.length) % 2 === 0);
    }
  } finally {
    await host.kill();
  }
  return tally;
}
