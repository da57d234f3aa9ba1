import { z } from 'zod';
import type { ExternalTool, Scope, Tool, ToolOutput } from '#agent/index';
import { leansOnPrevious } from '#agent/loop/history';
import { pageBytes } from '#agent/tools/pages';
import type { Db } from '#db/database';
import { refuse } from '#protocol/index';
import type { Library } from '../library.ts';
import { say } from '../say.ts';
import type { Shelf } from '../shelf.ts';
import { called, fileCalled, listFiles, nameOf, unreadCaveats } from './files.ts';
import { countFitting, inParts, openingsInto } from './read.ts';
import { reviewed } from './review.ts';
import { openRoom, type Room } from './room.ts';
import { searchInto } from './search.ts';
import { type Caveat, TOOLS } from './shown.ts';
import { lastSource } from './stored.ts';
import { namesFiles, subjectOf } from './subject.ts';

/** The first call indexes the folders. */
const TIMEOUT_MS = 180_000;
const SLOW_AFTER_MS = 30_000;
const MAX_SEARCH_BYTES = 6000;
const MAX_LISTED_FILES = 100;

interface Call extends Scope {
  shelf: Shelf;
  room: Room;
}

interface Done {
  say: string;
  caveats: Caveat[];
}

interface DocumentTool<Input> extends Pick<ExternalTool<Input>, 'name' | 'description' | 'input' | 'followsUp'> {
  maxBytes?: number;
  /** Fills the room. */
  run(input: Input, call: Call): Promise<Done>;
}

/** Searching, reading and listing the registered folders, or the file that was dropped on the conversation. */
export function documentTools(db: Db, library: Library): Tool[] {
  const review: ExternalTool['review'] = (text, { signal, ...reviewing }) =>
    reviewed(text, { ...reviewing, hasChanged: (shown) => library.hasChanged(shown, signal) });

  async function search(query: string, call: Call): Promise<Done> {
    const { shelf, room, request, language } = call;
    const searching = {
      query: subjectOf(query, language),
      request: subjectOf(request, language),
      last: await lastSource(db, call),
      pointsBack: leansOnPrevious(call),
      embedder: library.embedder(),
    };
    const { meaning, unreadable } = await searchInto(room, shelf, searching);
    const byWords = meaning === 'used' ? [] : [{ text: say(language, `meaning_${meaning}`), always: false }];
    return {
      say: say(language, 'nearest', { count: room.taken.length }),
      caveats: [...unreadCaveats(shelf, unreadable, language), ...byWords],
    };
  }

  const isFollowUp = async (call: Call): Promise<boolean> =>
    leansOnPrevious(call) && !namesFiles(call.request, call.language) && Boolean(await lastSource(db, call));

  function tool<Input>({ run, maxBytes = Number.POSITIVE_INFINITY, ...definition }: DocumentTool<Input>): Tool {
    return {
      ...definition,
      kind: 'external',
      effect: 'read',
      timeoutMs: TIMEOUT_MS,
      slowAfterMs: SLOW_AFTER_MS,
      review,
      async run(input: Input, scope): Promise<ToolOutput> {
        const { conversationId, language, signal, resultTokens = Number.POSITIVE_INFINITY } = scope;
        const shelf = await library.ofConversation(conversationId, signal);
        const room = shelf && openRoom(shelf, Math.min(maxBytes, pageBytes(resultTokens)));
        if (!room || shelf.roots.length === 0) {
          const caveats = shelf
            ? unreadCaveats(shelf, [], language)
            : [{ text: say(language, 'no_folders'), always: true }];
          const data = { passages: [], forClients: { places: [], caveats } };
          return { say: caveats.map(({ text }) => text).join(' '), data, outside: false };
        }
        const done = await run(input, { ...scope, shelf, room });
        // The name of a file that could not be read is outside text too.
        return { say: done.say, data: room.data(done.caveats), outside: room.taken.length + done.caveats.length > 0 };
      },
    };
  }

  return [
    tool({
      name: TOOLS.search,
      description: "Find passages in the user's documents, by words and meaning.",
      input: z.object({ query: z.string().trim().min(1).max(1000) }),
      maxBytes: MAX_SEARCH_BYTES,
      run: ({ query }, call) => search(query, call),
    }),
    tool({
      name: TOOLS.read,
      followsUp: true,
      description: 'Read on in a file that a search or a list has named.',
      input: z.object({ file: z.string().min(1).max(1000), part: z.int().min(1).optional() }),
      async run({ file: given, part = 1 }, call) {
        const { shelf, room, language } = call;
        const file = await fileCalled(shelf, given, language);
        if (!file) {
          const found = await search(given, call);
          return { ...found, say: `${say(language, 'no_such_file', { file: given })} ${found.say}` };
        }
        const parts = await inParts(room, shelf, file);
        const about = { file: nameOf(shelf, file), part, parts: parts.length };
        room.taken.push(...(parts[part - 1] ?? refuse(say(language, 'no_such_part', about))));
        const caveat = { text: say(language, 'read_in_part', about), always: true, isMet: part === parts.length };
        return { say: say(language, 'read', about), caveats: [caveat] };
      },
    }),
    tool({
      name: TOOLS.list,
      description: 'List all the files with the start of each, to summarise a whole folder.',
      input: z.object({ folder: z.string().max(1000).optional() }),
      async run({ folder = '' }, call) {
        const { shelf, room, request, language } = call;
        const { files: all, unreadable } = await listFiles(shelf);
        const named = called(shelf, all, folder);
        // A small model lists where it should search. The start of each file cannot answer a follow-up, or find a subject.
        const isUnknown = folder.trim() !== '' && named.length === 0;
        if (room.left() < MAX_SEARCH_BYTES && (isUnknown || (await isFollowUp(call)))) return search(request, call);
        const files = named.length > 0 ? named : all;
        const count = Math.min(MAX_LISTED_FILES, countFitting(room, files));
        const depthOf = (path: string): number => path.split('/').length;
        const listed = files.toSorted((a, b) => depthOf(a.path) - depthOf(b.path)).slice(0, count);
        const whole = await openingsInto(room, shelf, listed);
        const about = { count, total: files.length, cut: count - whole };
        const partial = [count < files.length && 'listed_some', whole < count && 'listed_starts']
          .filter((key) => key !== false)
          .map((key) => say(language, key, about));
        const unread = unreadCaveats(
          shelf,
          named.length > 0 ? called(shelf, unreadable, folder) : unreadable,
          language,
        );
        const unknown = isUnknown ? [say(language, 'no_such_folder', { folder })] : [];
        return {
          say: [...unknown, say(language, 'listed', about), ...partial].join(' '),
          caveats: [...partial, ...unread.map(({ text }) => text)].map((text) => ({ text, always: true })),
        };
      },
    }),
  ];
}
