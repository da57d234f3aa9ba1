import { watch } from 'node:fs';
import { basename, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '#client/client';
import { messageOf, refuse } from '#protocol/index';
import { deferred, untilAborted } from '#runtime/promises';
import { aside, type GlobalFlags, hostCommand, interruptSignal, note, print, withClient } from '#terminal/index';
import { describePlan } from '../plan-words.ts';
import type { Preference, StoreChange, StoreTest } from '../protocol.ts';
import { describeTest } from '../report.ts';
import { editorSettings, scaffold } from '../scaffold.ts';
import { nameAfter, readSource, writeFolder } from '../source.ts';

const NEEDS_APPROVAL = 4;
/** How long to wait for more changes, since an editor saves a file in several steps. */
const SETTLE_MS = 100;

interface PublishFlags extends GlobalFlags {
  yes?: boolean;
  replaces?: number;
  join?: boolean;
  activate?: boolean;
  prefer?: Preference;
}

export async function create(flags: GlobalFlags, dir: string): Promise<void> {
  const path = resolve(dir);
  const name = nameAfter(path);
  await writeFolder(path, { ...(await scaffold(basename(path))), ...editorSettings() });
  print(
    flags,
    { name, dir: path },
    `Made the Store ${name}. Next: \`sayso store publish ${/\s/.test(dir) ? `"${dir}"` : dir}\`.`,
  );
}

function show(flags: GlobalFlags, tested: StoreTest): void {
  print(flags, tested, describeTest(tested));
  process.exitCode = tested.passed ? 0 : 1;
}

export const test = hostCommand(async (client, flags, dir: string) =>
  show(flags, await client.call('store.test', { path: resolve(dir) })),
);

async function isApproved({ yes, json }: PublishFlags, question: string): Promise<boolean> {
  if (yes) return true;
  if (json || !process.stdin.isTTY || !process.stderr.isTTY) {
    note('Publishing needs your approval. Run it at a terminal, or add --yes.');
    return false;
  }
  const { confirm } = await import('@clack/prompts');
  return (await confirm({ message: question, initialValue: false, output: process.stderr })) === true;
}

/** Shows what would change, asks, and publishes. It returns nothing if the test failed or the user declined. */
async function propose(client: Client, flags: PublishFlags, tested: StoreTest): Promise<StoreChange | undefined> {
  const { id: testId, name, plan } = tested;
  if (!plan) return void show(flags, tested);
  const replaces = flags.replaces ?? tested.basedOn;
  if (replaces === null && plan.replaces !== null) {
    const stale = `Revision ${plan.replaces} of ${name} came from somewhere else, and this would undo it.`;
    refuse(`${stale} Export it to compare, then add --replaces ${plan.replaces}.`);
  }
  for (const sentence of [`${name} passed ${tested.checks.length} checks.`, ...describePlan(plan)]) note(sentence);
  if (!(await isApproved(flags, `Publish ${name}${replaces ? `, in place of revision ${replaces}` : ''}?`))) {
    process.exitCode = NEEDS_APPROVAL;
    return undefined;
  }
  const choices = { join: flags.join, activate: flags.activate, prefer: flags.prefer };
  const published = await client.call('store.publish', { testId, replaces, approved: plan.newGrants, ...choices });
  print(flags, published, published.say);
  return published;
}

const publishing = (install: boolean) =>
  hostCommand(async (client, flags: PublishFlags, path: string) => {
    await propose(client, flags, await client.call('store.test', { path: resolve(path), install }));
  });

export const publish = publishing(false);
export const install = publishing(true);

/** Asks only when a save brings new grants, migrates the data, or changes the catalog beyond the Store's own task. */
export async function dev(flags: PublishFlags, dir: string): Promise<void> {
  const { path } = await readSource(dir);
  const signal = interruptSignal();
  let saved = deferred();
  watch(path, { recursive: true, signal }, () => saved.resolve()).on('error', (error) => note(messageOf(error)));

  await withClient(flags, async (client) => {
    let { replaces } = flags;
    let lastDigest: string | undefined;
    async function reload(): Promise<void> {
      const tested = await untilAborted(client.call('store.test', { path }), signal);
      if (tested.digest === lastDigest) return;
      lastDigest = tested.digest;
      const { newGrants = [], edits = [] } = tested.plan ?? {};
      const isPlain = newGrants.length === 0 && edits.every((edit) => edit === `adds the task "${tested.name}"`);
      const published = await propose(client, { ...flags, replaces, join: false, yes: flags.yes || isPlain }, tested);
      replaces = published?.revision ?? replaces;
    }
    aside(`Watching ${dir}. Ctrl-C ends it.`);
    while (!signal.aborted) {
      saved = deferred();
      await reload().catch((error: unknown) => signal.aborted || note(messageOf(error)));
      await untilAborted(
        saved.promise.then(() => sleep(SETTLE_MS)),
        signal,
      ).catch(() => {});
    }
  });
  process.exitCode = 0;
}
