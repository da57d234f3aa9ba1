import { sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import type { Task } from '#protocol/task';

/** The revision that holds the task as it is now. A task that differs from its newest revision gets the next one. */
export async function importTask(db: Db, task: Task): Promise<number> {
  const { rows } = await sql<{ revision: number }>`
    with newest as (
      select revision, digest from task_revisions where name = ${task.name} order by revision desc limit 1
    ), added as (
      insert into task_revisions (name, revision, digest, definition)
      select ${task.name}, coalesce((select revision from newest), 0) + 1, ${task.digest}, ${json(task)}::jsonb
      where not exists (select from newest where digest = ${task.digest})
      on conflict do nothing returning revision
    )
    select revision from added union all select revision from newest where digest = ${task.digest}`.execute(db);
  // No row means that another host took the number first.
  return rows[0]?.revision ?? importTask(db, task);
}

/** The task as it was at that revision. */
export async function taskAt(
  db: Db,
  { name, revision }: { name: string; revision: number },
): Promise<Task | undefined> {
  const { rows } = await sql<{ definition: Task }>`
    select definition from task_revisions where name = ${name} and revision = ${revision}`.execute(db);
  return rows[0]?.definition;
}
