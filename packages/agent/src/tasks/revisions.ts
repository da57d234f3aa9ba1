import { sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import type { Task } from '#protocol/index';

/** By name, the revision that holds each task as it is now. A task that differs from its newest revision gets the next one. */
export async function importTasks(db: Db, tasks: Task[]): Promise<Map<string, number>> {
  if (tasks.length === 0) return new Map();
  const { rows } = await sql<{ name: string; revision: number }>`
    with given as (
      select definition ->> 'name' as name, definition ->> 'digest' as digest, definition, newest.revision,
        newest.digest = definition ->> 'digest' as is_known
      from jsonb_array_elements(${json(tasks)}::jsonb) as tasks (definition) left join lateral (
        select revision, digest from task_revisions where name = tasks.definition ->> 'name' order by revision desc limit 1
      ) newest on true
    ), added as (
      insert into task_revisions (name, revision, digest, definition)
      select name, coalesce(revision, 0) + 1, digest, definition from given where is_known is not true order by name
      on conflict do nothing returning name, revision
    )
    select name, revision from added union all select name, revision from given where is_known`.execute(db);
  const found = new Map(rows.map(({ name, revision }) => [name, revision]));
  // A missing row means that another host took the number first.
  const lost = tasks.filter(({ name }) => !found.has(name));
  return new Map([...found, ...(await importTasks(db, lost))]);
}

export const importTask = async (db: Db, task: Task): Promise<number> =>
  (await importTasks(db, [task])).get(task.name) as number;

/** The task as it was at that revision. */
export async function taskAt(
  db: Db,
  { name, revision }: { name: string; revision: number },
): Promise<Task | undefined> {
  const { rows } = await sql<{ definition: Task }>`
    select definition from task_revisions where name = ${name} and revision = ${revision}`.execute(db);
  return rows[0]?.definition;
}
