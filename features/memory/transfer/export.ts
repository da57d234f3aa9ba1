import { open, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { FORGOTTEN, messageOf, type Result, usageError } from '#protocol/index';

const POSITIONS_PER_PAGE = 500;
const CHARACTERS_PER_PAGE = 2 ** 21;

const line = (fields: object): string => `${JSON.stringify(fields, (_, value: unknown) => value ?? undefined)}\n`;

/** What was imported goes out under the names that it came with. */
const names = sql`coalesce(m.external_id, m.id::text) as id, coalesce(c.external_id, c.id::text) as conversation`;

/** How far an export of a session has come. `after` is the position of the last message that has been written. */
type Bookmark = NonNullable<Result<'local.memory.read'>['next']>;

/** The next lines of an export. The last page has the facts, and no `next`. */
export async function exportPage(
  db: Db,
  { sessionId, after }: Bookmark,
): Promise<{ lines: string[]; next?: Bookmark }> {
  const { rows } = await sql<{ position: number }>`
    select m.position, ${names}, m.role, m.text, m.at, nullif(c.title, c.external_id) as title,
      case when m.role = 'assistant' or m.outside then m.outside end as outside
    from (select * from messages where position > ${after} and position <= ${after + POSITIONS_PER_PAGE} offset 0) m,
      lateral (select * from conversations where id = m.conversation_id offset 0) c
    where m.session_id = ${sessionId} and m.text not in ('', ${FORGOTTEN}) order by m.position`.execute(db);
  const lines: string[] = [];
  let characters = 0;
  for (const { position, ...fields } of rows) {
    const text = line(fields);
    lines.push(text);
    characters += text.length;
    if (characters > CHARACTERS_PER_PAGE) return { lines, next: { sessionId, after: position } };
  }
  const end = await sql<{ last: number | null }>`select max(position) as last from messages`.execute(db);
  const next = { sessionId, after: after + POSITIONS_PER_PAGE };
  if (next.after < (end.rows[0]?.last ?? 0)) return { lines, next };

  const { rows: facts } = await sql<object>`
    select f.kind, f.text, f.at, nullif(f.session_id is null, false) as everywhere, (
      select to_json(source) from (
        select ${names} from messages m join conversations c on c.id = m.conversation_id
        where m.id = f.source_id and m.session_id = ${sessionId}) source
    ) as source
    from facts f where coalesce(f.session_id, ${sessionId}) = ${sessionId} and f.ended_at is null
    order by f.at, f.digest`.execute(db);
  return { lines: [...lines, ...facts.map(line)] };
}

/** A session's messages and then its current facts, oldest first, as lines that an import reads back. */
export async function* exportLines(db: Db, { sessionId }: { sessionId: string }): AsyncGenerator<string> {
  for (let from: Bookmark | undefined = { sessionId, after: 0 }; from; ) {
    const { lines, next } = await exportPage(db, from);
    yield* lines;
    from = next;
  }
}

/** The file is new, only the user can read it, and it is there only if it is whole. */
export async function exportTo(
  db: Db,
  { path, sessionId, signal }: { path: string; sessionId: string; signal: AbortSignal },
): Promise<{ lines: number }> {
  const file = await open(path, 'wx', 0o600).catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === 'EEXIST' ? 'it already exists. Name a new file' : messageOf(error);
    throw usageError(`${path} cannot be written: ${reason}.`);
  });
  let lines = 0;
  async function* counted(): AsyncGenerator<string> {
    for await (const line of exportLines(db, { sessionId })) {
      lines++;
      yield line;
    }
  }
  await pipeline(counted, file.createWriteStream(), { signal }).catch(async (error: unknown) => {
    await rm(path, { force: true });
    throw error;
  });
  return { lines };
}
