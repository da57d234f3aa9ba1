import { basename } from 'node:path';
import { locate } from '#agent/conversations/conversations';
import {
  type EffectiveSettings,
  type Handlers,
  type MethodsOf,
  type ParsedParams,
  type Result,
  refuse,
} from '#protocol/index';
import { answerFrom } from './answers/answer.ts';
import { forgetResults, readResult, storeResult } from './answers/results.ts';
import type { DroppedFile } from './dropped.ts';
import type { EvidenceHost, Library } from './library.ts';
import { assemblePacket } from './packets/packet.ts';
import type { AnswerOptions, protocol, Quotation } from './protocol.ts';
import { holds, openRoot, type Shelf, search } from './shelf.ts';
import { check, listSkipped, proposeRepairs } from './upkeep/handlers.ts';
import { forgetQueries, recordQuery, replayQueries } from './upkeep/replay.ts';

const CONTEXT_LINES = 40;
const MOST_SOURCE_LINES = 1000;

const shown = (file: DroppedFile | null): Result<'evidence.dropped.get'> => ({
  file: file && { name: file.name, bytes: file.bytes },
});
/** A folder that is gone still has records, under the path that it had. */
const realOrGiven = async (dir: string): Promise<string> => (await openRoot(dir).catch(() => ({ path: dir }))).path;

export function evidenceHandlers(
  { db, events, workspaces }: EvidenceHost,
  { finder, dropped, at, registered, answerer, hasChanged }: Library,
  settings: () => EffectiveSettings,
): Handlers<MethodsOf<typeof protocol>> {
  async function answer(shelf: Shelf, options: AnswerOptions & { private: boolean }, signal: AbortSignal) {
    const result = await answerFrom(shelf, options, answerer(settings(), signal));
    const roots = shelf.roots.map(({ path }) => path);
    return { id: options.private ? null : await storeResult(db, roots, result), ...result };
  }

  async function changedAmong(quotations: Quotation[]): Promise<string[]> {
    const changed = new Set<string>();
    for (const quotation of quotations) if (await hasChanged(quotation)) changed.add(quotation.path);
    return [...changed];
  }

  async function readSource(place: ParsedParams<'evidence.source.read'>, signal: AbortSignal) {
    const { root, path } = place;
    const file = await dropped.of(basename(root));
    const allowed = [...(await workspaces.folders()), ...(file ? [file] : [])];
    const opened = await Promise.all(allowed.map((one) => openRoot(one.path).catch(() => [])));
    const facts = holds(opened.flat(), place) ? await finder.file({ root, path, signal }) : null;
    const lastLine = facts?.passages.at(-1)?.endLine ?? 0;
    const startLine = Math.max(1, Math.min(place.startLine, lastLine) - CONTEXT_LINES);
    const endLine = Math.min(lastLine, place.endLine + CONTEXT_LINES, startLine + MOST_SOURCE_LINES);
    const passage = startLine <= endLine && (await finder.reopen({ root, path, startLine, endLine, signal }));
    if (!passage) refuse(`${path} is gone, or is not among the files that are searched.`);
    return passage;
  }

  const announcing = <T>(work: Promise<T>): Promise<T> => work.finally(() => events.changed('evidence'));

  return {
    'evidence.query': async ({ folders, ...query }, signal) => search(await registered(folders, signal), query),
    'evidence.packet': async (params, signal) => assemblePacket(await registered(params.folders, signal), params),
    'evidence.answer': async (params, signal) => answer(await registered(params.folders, signal), params, signal),
    'evidence.check': async ({ folders }, signal) => check(await registered(folders, signal)),
    'evidence.skipped.list': async ({ folders }, signal) => listSkipped(await registered(folders, signal)),
    'evidence.source.read': readSource,
    async 'evidence.get'({ id }) {
      const stored = await readResult(db, id);
      return { id, ...stored, changed: await changedAmong(stored.claims.flatMap(({ citations }) => citations)) };
    },

    async 'evidence.dropped.upload'(piece) {
      if ((await locate(db, { conversationId: piece.conversationId })).isPrivate)
        refuse('A private conversation keeps nothing on disk, so it cannot take a file.');
      if (piece.offset === 0) await dropped.sweep();
      const isLast = piece.offset + Buffer.byteLength(piece.data, 'base64') === piece.bytes;
      return shown(await (isLast ? announcing(dropped.receive(piece)) : dropped.receive(piece)));
    },
    'evidence.dropped.get': async ({ conversationId }) => shown(await dropped.of(conversationId)),
    'evidence.dropped.remove': ({ conversationId }) => announcing(dropped.remove(conversationId)).then(() => ({})),

    'local.evidence.query': async ({ dirs, ...query }, signal) => search(await at(dirs, signal), query),
    'local.evidence.packet': async (params, signal) => assemblePacket(await at(params.dirs, signal), params),
    'local.evidence.answer': async (params, signal) => answer(await at(params.dirs, signal), params, signal),
    'local.evidence.check': async ({ dirs }, signal) => check(await at(dirs, signal)),
    'local.evidence.skipped.list': async ({ dirs }, signal) => listSkipped(await at(dirs, signal)),
    'local.evidence.repair': async ({ dir }, signal) => proposeRepairs(await at([dir], signal), workspaces),
    'local.evidence.record': async ({ dirs, text }, signal) =>
      recordQuery(db, await at(dirs, signal), text).then(() => ({})),
    async 'local.evidence.replay'({ dir }, signal) {
      const root = dir === undefined ? undefined : await realOrGiven(dir);
      return { replays: await replayQueries(db, { root, open: (roots) => at(roots, signal) }) };
    },
    async 'local.evidence.forget'({ dir }) {
      const root = await realOrGiven(dir);
      await finder.forget({ root });
      return { queries: await forgetQueries(db, root), answers: await forgetResults(db, root) };
    },
  };
}
