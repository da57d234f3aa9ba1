import { describe, expect, it } from 'vitest';
import { markedIn } from '#agent/gate/marks';
import { testHost } from '#test/host';

const { host, script, ask } = await testHost('embedded');

const QUESTIONS = [
  { tool: 'reminder_set', arguments: { when: 'tomorrow at 9' }, expects: 'reminder_text' },
  { tool: 'list_add', arguments: { list: 'shopping' }, expects: 'list_items' },
  { tool: 'list_create', arguments: {}, expects: 'list_name' },
];
const CALLING_OFF = {
  en: ['never mind', 'cancel', 'forget about it', 'no thanks', 'oh, nothing'],
  de: ['vergiss es', 'hat sich erledigt'],
  es: ['olvídalo', 'déjalo'],
  fr: ['laisse tomber', 'non rien'],
};
const NO_ANSWERS = [
  ...['undo', 'thanks', 'yes', 'hold on', 'hang on', "I don't know", 'why do you ask', 'is it raining', 'Mars?'],
  ...['wie spät ist es', 'keine Ahnung', 'spiel Musik', 'un momento', 'merci', 'je ne sais pas'],
  ...['what time is it', 'set a timer for 5 minutes', 'add milk to my packing list', 'never mind, I can manage'],
  'erinnere mich morgens um 7 an Yoga',
];

async function read(request, pending, language) {
  const last = { transcript: '', reply: '', receipts: [], pending, language };
  return (await host.catalogs.current().understand(request, last))?.command;
}

describe.each(QUESTIONS)('a question that expects $expects', (pending) => {
  it.each(Object.keys(CALLING_OFF))('is dropped by a calling-off in any language, if asked in %s', async (asked) => {
    for (const request of ['stop', 'no', ...Object.values(CALLING_OFF).flat()]) {
      const command = await read(request, pending, asked);
      expect(command, request).toEqual({
        tool: pending.tool,
        question: expect.any(String),
        language: expect.any(String),
      });
    }
  });

  it.each(Object.keys(CALLING_OFF))(
    'leaves other talk as it would be with no question, if asked in %s',
    async (asked) => {
      for (const request of NO_ANSWERS) {
        expect((await read(request, pending, asked))?.calls, request).toEqual(
          (await read(request, undefined, asked))?.calls,
        );
      }
    },
  );
});

it.each([
  ['en', 'an appointment with Sam', 'an appointment with Sam'],
  ['en', 'to stop at the bank', 'stop at the bank'],
  ['en', 'call the dentist', 'call the dentist'],
  ['de', 'an den Müll', 'den Müll'],
  ['es', 'que compre pan', 'compre pan'],
  ['fr', "d'appeler maman", 'appeler maman'],
])('takes a subject in the language of the question: %s, "%s"', async (language, request, text) => {
  expect(await read(request, QUESTIONS[0], language)).toMatchObject({ language, calls: [{ arguments: { text } }] });
});

it.each([
  ['en', 'actually make it 10'],
  ['en', 'move it to 10'],
  ['en', 'I meant 10'],
  ['de', 'mach lieber 10'],
  ['es', 'mejor que sean las 10'],
  ['es', 'que sean las 10'],
  ['fr', 'mets plutôt 10'],
])('takes no correction for a subject: %s, "%s"', async (language, request) => {
  expect(await read(request, QUESTIONS[0], language)).toBeUndefined();
});

it('says that it has dropped the question, and takes no answer after that', async () => {
  script({});
  await ask('remind me tomorrow at 9');
  expect((await ask('never mind')).reply).toBe("Okay, I've left it as it is.");
  await ask('call the dentist').catch(() => undefined);
  expect(await host.db.selectFrom('reminders').selectAll().execute()).toEqual([]);
});

it.each([
  ['en', 'and finished', 'and eggs'],
  ['de', 'und fertig', 'und Eier'],
  ['es', 'y listo', 'y huevos'],
  ['fr', 'et voilà', 'et des œufs'],
])('takes no closing remark for an item: %s, "%s"', async (language, remark, item) => {
  const receipts = [{ tool: 'list_add', arguments: { list: 'shopping', items: ['pizza'] } }];
  const after = (request) =>
    host.catalogs.current().understand(request, { transcript: '', reply: '', receipts, language });
  expect(await after(remark)).toBeUndefined();
  expect(await after(item)).toMatchObject({ command: { calls: [{ tool: 'list_add' }] } });
});

it('finds an item whether or not its ligature is written out', async () => {
  await ask('ajoute des œufs à la liste de courses');
  await ask('enlève les oeufs de la liste de courses');
  expect((await ask('lis ma liste de courses')).reply).toMatch(/vide/);
});

it('a reminder for some days before a date in a reply needs no model, and its words stay outside text', async () => {
  const subject = `The next general meeting is on 11 December ${new Date().getFullYear() + 1}`;
  script({ execute: [`${subject}.`] });
  await ask('when is the general meeting?', { task: 'converse' });
  expect(await ask('remind me a week before that')).toMatchObject({ modelCalls: 0, reply: 'At what time?' });
  expect((await ask('at 9 am')).reply).toMatch(/December 4.*general meeting/);
  expect(await markedIn(host.db, [subject])).not.toEqual([]);
});
