import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { openDatabase } from '#db/database';
import { decodeRecording } from '#voice/audio/decode';
import { joinSamples, SAMPLE_RATE_HZ } from '#voice/audio/samples';
import { encodeWav } from '#voice/audio/wav';
import { readClips } from '../transcribe/clips.ts';

const EXAMPLES_PER_TASK = 3;

/** Tasks whose examples are real requests, a few to each. */
export function writeTasks({ home, data, count }: { home: string; data: string; count: number }): void {
  const lines = readFileSync(join(data, 'routing/slurp.jsonl'), 'utf8').trim().split('\n');
  mkdirSync(join(home, 'tasks'), { recursive: true });
  for (let n = 0; n < count; n++) {
    const examples = Array.from(
      { length: EXAMPLES_PER_TASK },
      (_, i) => `${JSON.parse(lines[(n * EXAMPLES_PER_TASK + i) % lines.length] as string).text} at branch ${n}`,
    );
    const header = `description: Serve the customers of branch ${n}\nexamples: ${JSON.stringify(examples)}`;
    writeFileSync(join(home, 'tasks', `branch-${n}.md`), `---\n${header}\n---\nAnswer for branch ${n}.\n`);
  }
}

/** One conversation of finished turns, written straight into the home's database. */
export async function writeConversation({ home, messages }: { home: string; messages: number }): Promise<void> {
  const db = await openDatabase({ dir: join(home, 'db') });
  const turns = messages / 2;
  await sql`
    with session as (insert into sessions (id, name) values (gen_random_uuid(), 'home') returning id),
    conversation as (
      insert into conversations (id, session_id, head) select gen_random_uuid(), id, ${turns} from session returning *
    ), turn as (
      insert into turns (id, conversation_id, seq, state, host_id, task, ended_at)
      select gen_random_uuid(), id, seq, 'completed', id, 'general', now()
      from conversation, generate_series(1, ${turns}::integer) seq returning id, seq
    )
    insert into messages (id, session_id, conversation_id, turn_id, role, text)
    select gen_random_uuid(), session_id, conversation.id, turn.id, role, repeat('This is sentence ' || seq || '. ', length)
    from conversation, turn, (values ('user', 2), ('assistant', 8)) as said (role, length) order by seq, length`
    .execute(db)
    .finally(() => db.destroy());
}

/** Real speech from end to end: the LibriSpeech clips, again and again. */
export async function writeRecording({
  path,
  data,
  seconds,
}: {
  path: string;
  data: string;
  seconds: number;
}): Promise<void> {
  const clips = (await readClips(join(data, 'speech'))).filter((clip) => clip.path.includes('librispeech'));
  const speech = joinSamples(await Promise.all(clips.map((clip) => decodeRecording(clip.path))));
  const recording = new Float32Array(seconds * SAMPLE_RATE_HZ).map((_, at) => speech[at % speech.length] ?? 0);
  writeFileSync(path, encodeWav(recording, SAMPLE_RATE_HZ));
}
