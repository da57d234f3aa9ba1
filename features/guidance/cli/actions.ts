import type { Client } from '#client/client';
import { shortId } from '#protocol/index';
import { aside, byPrefix, type GlobalFlags, hostCommand, print } from '#terminal/index';
import type { Layer, Lesson } from '../protocol.ts';
import { recordOf } from '../wording.ts';

const readAll = async (client: Client): Promise<Lesson[]> => (await client.call('guidance.list', {})).lessons;

function show(flags: GlobalFlags, lesson: Lesson): void {
  const { id, layer, task, state, text } = lesson;
  const kind = [task ? `example of ${task}` : layer, ...(state === 'active' ? [] : [state])].join(', ');
  print(flags, lesson, `${shortId(id)}  (${kind})  ${text}\n          ${recordOf(lesson)}`);
}

async function showNow(flags: GlobalFlags, client: Client, id: string): Promise<void> {
  const lesson = (await readAll(client)).find((one) => one.id === id);
  if (lesson) show(flags, lesson);
  else print(flags, { id, removed: true }, 'Removed.');
}

export const list = hostCommand(async (client, flags) => {
  const lessons = await readAll(client);
  if (lessons.length === 0 && !flags.json) aside('There are no lessons yet.');
  for (const lesson of lessons) show(flags, lesson);
});

export const add = hostCommand(
  async (client, flags: GlobalFlags & { task?: string }, layer: Layer, words: string[]) => {
    const { id } = await client.call('guidance.add', { layer, task: flags.task, text: words.join(' ') });
    await showNow(flags, client, id);
  },
);

const changing = (change: (client: Client, id: string, words: string[]) => Promise<unknown>) =>
  hostCommand(async (client, flags, prefix: string, words: string[] = []) => {
    const { id } = byPrefix(await readAll(client), prefix, { noun: 'lesson', listedBy: 'sayso guidance' });
    await change(client, id, words);
    await showNow(flags, client, id);
  });

export const edit = changing((client, id, words) => client.call('guidance.edit', { id, text: words.join(' ') }));
export const rollback = changing((client, id) => client.call('guidance.rollback', { id }));
export const disable = changing((client, id) => client.call('guidance.enable', { id, enabled: false }));
export const enable = changing((client, id) => client.call('guidance.enable', { id, enabled: true }));
export const remove = changing((client, id) => client.call('guidance.remove', { id }));
