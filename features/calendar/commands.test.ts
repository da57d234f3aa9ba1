import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createEvents } from '#agent/events';
import { understanding } from '#agent/sentences/understand';
import { languages } from '#language/files';
import { icsOf } from '#test/radicale';
import { calendarSentences } from './commands.ts';
import { connect } from './connect.ts';
import { createCopies } from './copy/copies.ts';
import { grammar } from './grammar.ts';
import { serve } from './test/setting.ts';

const home = mkdtempSync(join(tmpdir(), 'sayso-calendar-'));
afterAll(() => rmSync(home, { recursive: true }));
const copiesIn = (dir: string) =>
  createCopies({ home: dir, events: createEvents(), closing: new AbortController().signal } as never);
const [copies, none] = [copiesIn(home), copiesIn(join(home, 'none'))];
const titles = ['Dentist', 'Christmas party', 'Zahnarzt', 'Dentista', 'Dentiste', 'Yoga'];
const feed = await serve((_, answer) =>
  answer.end(icsOf(...titles.map((one) => [`UID:${one}`, `SUMMARY:${one}`, 'DTSTART:20300101']))),
);
await connect(copies, { name: 'Feed', url: `${feed.url}a.ics` }).finally(feed.close);

async function read(request: string, sentences = calendarSentences(copies, () => false)): Promise<string | undefined> {
  const understand = understanding([sentences], { allows: () => true, rulesOf: () => ({ joins: 'never' }) });
  const command = await understand(request, { language: 'en', now: new Date(), timeZone: 'UTC' } as never);
  const [made] = command && 'calls' in command ? command.calls : [];
  return (
    made &&
    [made.tool.replace('calendar_', ''), ...Object.entries(made.arguments).map((pair) => pair.join('='))].join(' | ')
  );
}

test.each(languages())('the sentences in %s can be read', (language) =>
  expect(() => grammar.check(language)).not.toThrow(),
);

test.each(
  Object.entries({
    'what do I have going on next week': 'read | when=next week',
    "what does tomorrow's schedule look like": 'read | when=tomorrow',
    'any meetings on Friday?': 'read | when=on Friday',
    'when is the Christmas party': 'read | what=Christmas party',
    'what time is the dentist on Friday': 'read | what=dentist | when=on Friday',
    'when is my meeting with Sam': 'read | what=meeting with Sam',
    'am I free on Friday afternoon?': 'free | when=on Friday afternoon',
    'schedule a meeting with Sam on Tuesday at 10 for half an hour':
      'add | title=meeting with Sam | when=on Tuesday at 10 for half an hour',
    'put swimming on my work calendar for Monday at 6': 'add | title=swimming | when=Monday at 6 | calendar=work',
    'add an event called Open day on May 5th all day': 'add | title=Open day | when=on May 5th,all day',
    "cancel Thursday's yoga": 'cancel | what=yoga | when=Thursday',
    'cancel my 3 pm meeting': 'cancel | what=meeting | when=3 pm',
    'delete the whole yoga series': 'cancel | what=yoga series | series=true',
    'move the dentist to next Friday at 4': 'move | what=dentist | to=next Friday at 4',
    'push yoga half an hour later': 'move | what=yoga | to=half an hour later',
    'Wann ist mein Zahnarzttermin?': 'read | what=Zahnarzttermin',
    'Bin ich am Freitagnachmittag frei?': 'free | when=am Freitagnachmittag',
    'Trag Friseur morgen um 15 Uhr in meinen Kalender ein': 'add | title=Friseur | when=morgen um 15 Uhr',
    'Verschiebe den Zahnarzt auf Freitag um 16 Uhr': 'move | what=Zahnarzt | to=Freitag um 16 Uhr',
    'Sag Yoga am Dienstag ab': 'cancel | what=Yoga | when=am Dienstag',
    '¿Cuándo es el dentista?': 'read | what=dentista',
    '¿Estoy libre el viernes por la tarde?': 'free | when=el viernes por la tarde',
    'Añade una reunión con Ana mañana a las 10': 'add | title=reunión con Ana | when=mañana a las 10',
    'Mueve el dentista al viernes': 'move | what=dentista | to=viernes',
    'Mueve el dentista a las 5': 'move | what=dentista | to=a las 5',
    'Cancela la cita del martes': 'cancel | what=cita | when=martes',
    "C'est quand le dentiste ?": 'read | what=dentiste',
    'Suis-je libre vendredi après-midi ?': 'free | when=vendredi après-midi',
    'Ajoute coiffeur à mon agenda demain à 15 h': 'add | title=coiffeur | when=demain à 15 h',
    'Déplace le dentiste à vendredi': 'move | what=dentiste | to=vendredi',
    'Annule le yoga de mardi': 'cancel | what=yoga | when=mardi',
  }),
)('"%s" has one reading', async (request, meaning) => expect(await read(request)).toBe(meaning));

test.each([
  'when is the next full moon',
  'cancel my subscription',
  'cancel the dentist reminder',
  "don't cancel the dentist",
  'cancel yoga if it rains',
  'add milk tomorrow',
  'book a table for dinner at 8',
  'move it to 4',
])('"%s" is not for the calendar alone to act on', async (request) => expect(await read(request)).toBeUndefined());

test('with no account, requests are left to a server that has the calendar', async () => {
  expect(
    await read(
      "what's on my calendar",
      calendarSentences(none, () => false),
    ),
  ).toBe('read');
  expect(
    await read(
      "what's on my calendar",
      calendarSentences(none, () => true),
    ),
  ).toBeUndefined();
  expect(
    await read(
      'cancel the meeting',
      calendarSentences(none, () => false),
    ),
  ).toBeUndefined();
});
