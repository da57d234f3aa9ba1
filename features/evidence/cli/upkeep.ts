import { shortId } from '#protocol/index';
import { aside, type GlobalFlags, hostCommand, print, raiseExitCode, withClient } from '#terminal/index';
import { CODE_PAGE_ADVICE, lacksCodePage } from '../documents/document.ts';
import type { Problem, Replay } from '../protocol.ts';
import { absolute } from './request.ts';

const counted = (count: number, one: string, several = `${one}s`): string => `${count} ${count === 1 ? one : several}`;
const unlisted = (total: number, listed: unknown[]): string =>
  total > listed.length ? ` The first ${listed.length} are listed.` : '';

const showProblem = ({ path, line, kind, message, repair }: Problem): string =>
  `${path}:${line}: ${kind}: ${message}${repair ? ` Repair: ${repair.to}` : ''}`;

export function check(flags: GlobalFlags & { repair?: boolean }, given: string): Promise<void> {
  const dir = absolute(given);
  return withClient(flags, async (client) => {
    const { files, total, problems } = await client.call('local.evidence.check', { dirs: [dir] });
    for (const problem of problems) print(flags, problem, showProblem(problem));
    aside(`${counted(total, 'problem')} in ${counted(files, 'file')}.${unlisted(total, problems)}`);
    if (total > 0) raiseExitCode(1);
    if (!flags.repair || total === 0) return;
    const made = await client.call('local.evidence.repair', { dir });
    const id = made.proposal && shortId(made.proposal);
    const proposed = `Proposed ${counted(made.repairs, 'repair')}. \`sayso proposals show ${id}\` shows them.`;
    print(flags, made, id ? proposed : 'None of them has an evident repair.');
  });
}

export const skipped = hostCommand(async (client, flags, dir: string) => {
  const { files, total, skipped: listed } = await client.call('local.evidence.skipped.list', { dirs: [absolute(dir)] });
  for (const file of listed) print(flags, file, `${file.cause.padEnd(12)} ${file.path}`);
  aside(`${counted(files, 'file')} searched, ${total} skipped.${unlisted(total, listed)}`);
  if (listed.some(lacksCodePage)) aside(CODE_PAGE_ADVICE);
});

function changesOf({ gained, lost, edited, first, error }: Replay): string[] {
  const lists = Object.entries({ gained, lost, edited }).filter(([, paths]) => paths.length > 0);
  return [
    ...(error ? [error] : []),
    ...(first ? [`first: ${first.now}, was ${first.before}`] : []),
    ...lists.map(([name, paths]) => `${name}: ${paths.join(', ')}`),
  ];
}

export const replay = hostCommand(async (client, flags, dir?: string) => {
  const { replays } = await client.call('local.evidence.replay', { dir: dir === undefined ? dir : absolute(dir) });
  for (const one of replays) {
    const changes = changesOf(one);
    const state = one.miss ? 'miss' : changes.length > 0 ? 'changed' : 'same';
    print(
      flags,
      one,
      [`${state.padEnd(8)} ${one.text.replace(/\s+/g, ' ').slice(0, 100)}`, ...changes].join('\n         '),
    );
  }
  const misses = replays.filter(({ miss }) => miss);
  if (replays.length === 0) aside('No queries are recorded. Add --record to `sayso evidence query`.');
  else aside(`${counted(replays.length, 'query', 'queries')}, ${counted(misses.length, 'miss', 'misses')}.`);
  if (misses.some(({ missedBefore }) => !missedBefore)) raiseExitCode(1);
});

export const forget = hostCommand(async (client, flags, dir: string) => {
  const gone = await client.call('local.evidence.forget', { dir: absolute(dir) });
  const queries = counted(gone.queries, 'recorded query', 'recorded queries');
  print(flags, gone, `Deleted the index, ${queries} and ${counted(gone.answers, 'stored answer')}.`);
});
