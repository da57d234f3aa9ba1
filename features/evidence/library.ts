import { isAbsolute, join } from 'node:path';
import type { Needs } from '#agent/index';
import type { Folder } from '#features/workspaces/index';
import type { Embedder } from '#models/embedder';
import { embeddingStatus } from '#models/embedding/create';
import { type EffectiveSettings, refuse, usageError } from '#protocol/index';
import { whyUnreachable } from '#runtime/folders/reachable';
import { promptsOf } from '#runtime/prompt';
import { droppedFiles } from './dropped.ts';
import { createFinder } from './finding/create.ts';
import type { Quotation } from './protocol.ts';
import { say } from './say.ts';
import { openRoot, type Shelf } from './shelf.ts';

const prompt = promptsOf('evidence');

export type EvidenceHost = Needs<
  'db' | 'home' | 'modelsDir' | 'embedder' | 'events' | 'usage' | 'settings' | 'workspaces'
>;

/** What the evidence methods and the tools share. */
export type Library = ReturnType<typeof openLibrary>;

export function openLibrary(host: EvidenceHost) {
  const { home, modelsDir, embedder, workspaces, usage, events } = host;
  // A search never downloads anything.
  const embedderIfHere = (): Embedder | undefined =>
    embeddingStatus(host.settings().embeddingModel, modelsDir).ready ? embedder : undefined;
  const finder = createFinder({ indexDir: join(home, 'evidence', 'index'), home, embedder: embedderIfHere });

  async function at(dirs: string[], signal?: AbortSignal): Promise<Shelf> {
    const relative = dirs.find((dir) => !isAbsolute(dir));
    if (relative !== undefined) throw usageError(`"${relative}" is not an absolute path.`);
    const roots = await Promise.all(dirs.map(openRoot));
    return { finder, roots: [...new Map(roots.map((root) => [root.path, root])).values()], signal };
  }

  async function registered(names: string[] | undefined, signal?: AbortSignal): Promise<Shelf> {
    const folders = await workspaces.folders();
    if (folders.length === 0) refuse(say('en', 'no_folders'));
    function named(name: string): Folder {
      const folder = folders.find((known) => known.name.toLowerCase() === name.toLowerCase());
      if (folder) return folder;
      const known = folders.map((one) => one.name).join(', ');
      throw usageError(`No registered folder is called "${name}". The names are: ${known}.`);
    }
    // One unplugged drive must not stop a search of the rest.
    const shelf: Required<Omit<Shelf, 'signal'>> = { finder, roots: [], lost: [] };
    for (const { name, path } of new Set(names?.length ? names.map(named) : folders)) {
      const cause = await whyUnreachable(path);
      if (cause) shelf.lost.push({ root: path, path: name, cause });
      else shelf.roots.push({ ...(await openRoot(path)), name });
    }
    return { ...shelf, signal };
  }

  const dropped = droppedFiles({ dir: join(home, 'evidence', 'dropped'), finder });
  return {
    finder,
    dropped,
    embedder: embedderIfHere,
    /** Any folders or files. Only the private socket and the host's own code may name them. */
    at,
    /** Registered folders by name, or all of them. */
    registered,
    hasFiles: async (conversationId: string): Promise<boolean> =>
      Boolean(await dropped.of(conversationId)) || (await workspaces.folders()).length > 0,
    /** The file that was dropped on a conversation, or else the registered folders, if there are any. */
    async ofConversation(conversationId: string, signal: AbortSignal): Promise<Shelf | undefined> {
      const file = await dropped.of(conversationId);
      if (file) return at([file.path], signal);
      return (await workspaces.folders()).length > 0 ? registered(undefined, signal) : undefined;
    },
    /** Whether the file that was read at a place is different now, or gone. */
    async hasChanged({ root, path, startLine, fileDigest }: Omit<Quotation, 'quote'>, signal?: AbortSignal) {
      const now = await finder.reopen({ root, path, startLine, endLine: startLine, signal });
      return now?.fileDigest !== fileDigest;
    },
    answerer: (settings: EffectiveSettings, signal: AbortSignal) => ({
      prompt,
      embedder: embedderIfHere(),
      model: () => usage.resolve(settings, { task: 'evidence', signal, onProgress: events.progress }),
    }),
  };
}
