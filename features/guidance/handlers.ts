import type { Needs } from '#agent/index';
import { taskNamed } from '#agent/loop/select';
import { json } from '#db/storable';
import { type Handlers, type MethodsOf, refuse, usageError } from '#protocol/index';
import { type Lessons, MAX_EXAMPLES, MAX_LESSONS_A_LAYER } from './lessons.ts';
import type { Layer, protocol } from './protocol.ts';
import { addLesson, changeLesson, listLessons, readLesson, type StoredLesson, setRemoved } from './store.ts';

/** `changing` runs one change at a time, and puts it to use. */
export function guidanceHandlers(
  { db, catalogs }: Needs<'db' | 'catalogs'>,
  lessons: Lessons,
  changing: <T>(work: () => Promise<T>) => Promise<T>,
): Handlers<MethodsOf<typeof protocol>> {
  async function admit(
    { layer, task, text }: { layer: Layer; task?: string | null; text: string },
    replacing?: StoredLesson,
  ): Promise<void> {
    const objection = layer === 'example' && task && (await lessons.objection({ task, text }, replacing));
    if (objection) refuse(`That example cannot be used. ${objection}`);
  }

  function requireRoom(layer: Layer): void {
    const most = layer === 'example' ? MAX_EXAMPLES : MAX_LESSONS_A_LAYER;
    if (lessons.of(layer).length >= most) refuse(`That layer has ${most} lessons. Remove some first.`);
  }

  async function reword(lesson: StoredLesson, text: string, earlier: string[]): Promise<void> {
    await admit({ ...lesson, text }, lesson);
    await changeLesson(db, lesson.id, { text, earlier: json(earlier), vector: null });
  }

  const change = (id: string, work: (lesson: StoredLesson) => Promise<void>): Promise<Record<string, never>> =>
    changing(async () => work(await readLesson(db, id))).then(() => ({}));

  return {
    'guidance.list': async () => ({ lessons: await listLessons(db) }),
    'guidance.add': ({ layer, task: name, text }) =>
      changing(async () => {
        if ((layer === 'example') !== (name !== undefined))
          throw usageError('An example names its task, and no other lesson does.');
        requireRoom(layer);
        const lesson = { layer, text, task: name && taskNamed(catalogs.current(), name).name };
        await admit(lesson);
        return { id: await addLesson(db, { ...lesson, origin: 'user' }) };
      }),
    'guidance.edit': ({ id, text }) => change(id, (lesson) => reword(lesson, text, [...lesson.earlier, lesson.text])),
    'guidance.rollback': ({ id }) =>
      change(id, async (lesson) => {
        const text = lesson.earlier.at(-1);
        if (text === undefined) throw usageError('That lesson was never edited. Disable or remove it to stop its use.');
        await reword(lesson, text, lesson.earlier.slice(0, -1));
      }),
    'guidance.enable': ({ id, enabled }) =>
      change(id, async (lesson) => {
        if (enabled) await admit(lesson, lesson);
        await changeLesson(db, id, { state: enabled ? 'active' : 'disabled' });
      }),
    'guidance.remove': ({ id }) => change(id, () => setRemoved(db, id, new Date())),
    'guidance.restore': ({ id }) =>
      changing(async () => {
        const lesson = await readLesson(db, id, { removed: true });
        requireRoom(lesson.layer);
        if (lesson.state === 'active') await admit(lesson);
        await setRemoved(db, id, null);
        return {};
      }),
  };
}
