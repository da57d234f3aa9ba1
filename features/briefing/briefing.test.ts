import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { understanding } from '#agent/sentences/understand';
import { briefingSentences, grammar } from './commands.ts';
import { fit, secondsOf } from './fit.ts';
import { type Part, readPart } from './parts.ts';

const CALLED = { en: 'the news|the headlines', de: 'die Nachrichten', es: 'las noticias', fr: 'les actualités' };
const news: Part = {
  name: 'news',
  rank: 1,
  title: '',
  called: (one) => CALLED[one],
  read: () => new Promise(() => {}),
};

async function understood(text: string, { hour = 8, reply = '' } = {}) {
  const understand = understanding([briefingSentences(() => [news])], { allows: () => true, rulesOf: () => ({}) });
  const context = { language: 'en', timeZone: 'UTC', now: new Date(Date.UTC(2027, 0, 4, hour)), previous: { reply } };
  const command = await understand(text, context as never);
  return command && 'calls' in command ? command.calls.at(-1) : undefined;
}

test.each(Object.keys(CALLED))('the templates in %s are sound', (language) => {
  expect(() => grammar.check(language)).not.toThrow();
});

test.each([
  'Good morning, Sayso!',
  'What does my day look like?',
  "Morning, how's today looking?",
  'could you give me my morning briefing',
  'brief me',
  'Guten Morgen',
  'Wie sieht mein Tag heute aus?',
  'Gib mir mein Morgenbriefing',
  'Buenos días',
  '¿Cómo se presenta mi día?',
  'Dame mi resumen diario',
  'Bonjour',
  'À quoi ressemble ma journée ?',
  'Donne-moi mon briefing du matin',
])('"%s" asks for the briefing', async (text) => {
  expect((await understood(text))?.tool).toBe('briefing_read');
});

test.each([
  ['good morning, how are you', {}],
  ['what does my day look like tomorrow', {}],
  ['give me a summary', {}],
  ['add milk to my briefing', {}],
  ['bonjour', { hour: 15 }],
  ['morning', { reply: 'Morning or evening?' }],
])('"%s" does not', async (text, moment) => {
  expect(await understood(text, moment)).toBeUndefined();
});

test.each([
  ['leave the headlines out of my briefing', false],
  ['put the news back in my morning briefing', true],
  ['Lass die Nachrichten in meinem Briefing weg', false],
  ['Añade las noticias a mi resumen', true],
  ['Retire les actualités de mon briefing', false],
])('"%s" chooses a part', async (text, include) => {
  expect(await understood(text)).toMatchObject({ tool: 'briefing_choose', arguments: { include } });
});

test('the reports fit, and none goes without an item while one of each would fit', () => {
  const report = fc.array(fc.string({ minLength: 1, maxLength: 200, size: 'max' })).map((texts) => ({
    items: texts.map((text) => ({ text })),
    most: 5,
    say: (count: number) => `Some. ${texts.slice(0, count).join(', ')}`,
  }));
  const property = fc.property(fc.array(report, { maxLength: 7 }), (reports) => {
    const secondsFor = (counts: number[]) => reports.reduce((sum, { say }, at) => sum + secondsOf(say(counts[at])), 0);
    const [counts, ones] = [fit(reports, 35), reports.map(({ items }) => Math.min(1, items.length))];
    expect(secondsFor(counts)).toBeLessThanOrEqual(35);
    if (secondsFor(ones) <= 35) expect(counts.map(Math.sign)).toEqual(ones);
  });
  fc.assert(property, { seed: 1 });
});

test('a part that never answers is given up on, and one that heeds the signal gives what it has', async () => {
  vi.useFakeTimers();
  const read = ({ signal }) => new Promise((resolve) => signal.addEventListener('abort', () => resolve('some')));
  const both = Promise.allSettled([news, { ...news, read }].map((part) => readPart(part, {} as never, 1000)));
  await vi.runAllTimersAsync().finally(vi.useRealTimers);
  expect(await both).toMatchObject([{ status: 'rejected' }, { value: 'some' }]);
});
