import { expect, test } from 'vitest';
import { understanding } from '#agent/sentences/understand';
import { languages } from '#language/files';
import { reminderSentences } from './commands.ts';
import { grammar } from './grammar.ts';

const sentences = reminderSentences(async () => ({ task: 'any', tools: [], needsApproval: false }));
const parse = understanding([sentences], { allows: () => true, rulesOf: () => ({ joins: 'last' }) });
const understood = (request: string) => parse(request, { language: 'en', now: new Date(), timeZone: 'UTC' } as never);

test.each(languages())('the %s sentences are well formed', (language) => {
  expect(() => grammar.check(language)).not.toThrow();
});

test.each([
  ['Remind me on Friday at nine to call the bank.', 'set', { text: 'call the bank', when: 'on Friday at nine' }],
  ['Could you remind me to email Zoë in 20 minutes, please?', 'set', { text: 'email Zoë', when: 'in 20 minutes' }],
  [
    'remind me tomorrow to buy 2 eggs and ham at 5 p.m.',
    'set',
    { text: 'buy 2 eggs and ham', when: ['tomorrow', 'at 5 p.m'] },
  ],
  ['Tomorrow at 8, remind me that the bins go out', 'set', { text: 'the bins go out', when: 'Tomorrow at 8' }],
  ['remind me at ten to turn the oven on', 'set', { text: 'turn the oven on', when: 'at ten' }],
  ['set a reminder for 6 to walk the dog', 'set', { text: 'walk the dog', when: 'for 6' }],
  ['set a reminder for tomorrow at 6', 'set', { when: 'for tomorrow at 6' }],
  ['remind me at five to two', 'set', { when: 'at five to two' }],
  ['remind me to call Sam', 'set', { text: 'call Sam' }],
  ['every day at 1 pm tell me to stretch', 'set', { text: 'stretch', when: 'every day at 1 pm' }],
  ['remind me to wish Bob a merry Christmas at 6 pm', 'set', { text: 'wish Bob a merry Christmas', when: 'at 6 pm' }],
  ['remind me to wish Ann a happy Easter at 5 pm', 'set', { text: 'wish Ann a happy Easter', when: 'at 5 pm' }],
  ['remind me to plan Thanksgiving at 6 pm', 'set', { text: 'plan Thanksgiving', when: 'at 6 pm' }],
  ['remind me to call Ann on Christmas at 6 pm', 'set', { text: 'call Ann', when: 'on Christmas at 6 pm' }],
  ['rappelle-moi de préparer Noël à 18h', 'set', { text: 'préparer Noël', when: 'à 18h' }],
  ['rappelle-moi de souhaiter joyeux Noël à 18h', 'set', { text: 'souhaiter joyeux Noël', when: 'à 18h' }],
  ['recuérdame planear Navidad a las 6', 'set', { text: 'planear Navidad', when: 'a las 6' }],
  ['Wake me at 7.', 'set', { text: 'alarm', when: 'at 7' }],
  ['set an alarm for six thirty tomorrow morning', 'set', { text: 'alarm', when: 'for six thirty tomorrow morning' }],
  ['set an alarm', 'set', { text: 'alarm' }],
  ['what are my reminders for tomorrow?', 'list', { which: 'my reminders for tomorrow' }],
  ['cancel the reminder to call the bank', 'cancel', { which: 'the reminder to call the bank' }],
  ["what's on my list of reminders", 'list', { which: 'reminders' }],
  ['delete my alarms', 'cancel', { which: 'my alarms' }],
  ['move my 7 am alarm to 8', 'change', { which: 'my 7 am alarm', when: '8' }],
  ['Remind me at 8 pm that the dentist is tomorrow', 'set', { text: 'the dentist is tomorrow', when: 'at 8 pm' }],
  ['remind me at 8 pm to say the dentist is tomorrow', 'set', { text: 'say the dentist is tomorrow', when: 'at 8 pm' }],
  ['Remind me tomorrow to bake the bread at 425', 'set', { text: 'bake the bread at 425', when: 'tomorrow' }],
  ['remind me to take my pills once a day at 9', 'set', { text: 'take my pills', when: 'once a day at 9' }],
  ['remind me to floss one time per day at 10 pm', 'set', { text: 'floss', when: 'one time per day at 10 pm' }],
  ['remind me to call Sam Sunday at 3 pm', 'set', { text: 'call Sam', when: 'Sunday at 3 pm' }],
  ['remind me tomorrow to call Sam at 2.30 pm', 'set', { text: 'call Sam', when: ['tomorrow', 'at 2.30 pm'] }],
  ['remind me to take my pills at 8 and at 10', 'set', { text: 'take my pills', when: 'at 8 and at 10' }],
  ['remind me to say I land at 9 a.m. at 7 and 8', 'set', { text: 'say I land at 9 a.m', when: 'at 7 and 8' }],
  ['wake me at 6 a.m., 7 a.m. and 8 am', 'set', { text: 'alarm', when: 'at 6 a.m., 7 a.m. and 8 am' }],
  ['remind me at 5 to book a table for Friday', 'set', { text: 'book a table for Friday', when: 'at 5' }],
  ['remind me to turn the heating on tomorrow at 6', 'set', { text: 'turn the heating on', when: 'tomorrow at 6' }],
  ['Erinnere mich morgen um 9 daran, Oma anzurufen', 'set', { text: 'Oma anzurufen', when: 'morgen um 9' }],
  ['Weck mich werktags um halb sieben', 'set', { text: 'alarm', when: 'werktags um halb sieben' }],
  ['Lösche meinen Wecker für morgen', 'cancel', { which: 'meinen Wecker für morgen' }],
  ['Verschiebe meinen Wecker auf 8 Uhr', 'change', { which: 'meinen Wecker', when: '8 Uhr' }],
  ['Welche Erinnerungen habe ich morgen?', 'list', { which: 'Erinnerungen', day: 'morgen' }],
  ['Recuérdame llamar a mamá mañana a las 5', 'set', { text: 'llamar a mamá', when: 'mañana a las 5' }],
  ['Cancela la alarma de mañana', 'cancel', { which: 'la alarma de mañana' }],
  ['Cambia mi alarma a las 8', 'change', { which: 'mi alarma', when: 'a las 8' }],
  ['¿Qué alarmas tengo?', 'list', { which: 'alarmas' }],
  ["Rappelle-moi demain à 9 h d'appeler Léa", 'set', { text: 'appeler Léa', when: 'demain à 9 h' }],
  ['Supprime mon réveil de demain', 'cancel', { which: 'mon réveil de demain' }],
  ['Décale mon réveil à 8 h', 'change', { which: 'mon réveil', when: 'à 8 h' }],
  ['Quels sont mes rappels ?', 'list', { which: 'mes rappels' }],
])('"%s" needs no model', async (request, verb, input) => {
  expect((await understood(request))?.calls).toEqual([{ tool: `reminder_${verb}`, arguments: input }]);
});

test.each(['Every weekday at seven, tell me the weather', 'tell me the weather every weekday at seven'])(
  '"%s" is a routine',
  async (request) => {
    expect(await understood(request)).toMatchObject({
      calls: [{ tool: 'routine_set', arguments: { request: 'tell me the weather' } }],
    });
  },
);

test.each([
  "don't remind me tomorrow at 9 to call",
  'how do I set a reminder?',
  'remind me what my locker code is',
  "remind me of my sister's name",
  'remind me to call Sam at 5 and set a timer for ten minutes',
  'remind me to buy milk when I get to the shop',
  'remind me an hour before the meeting at 3',
  'remind me at 5 to call Sam, no wait, at 6',
  'remind me to call Sam at 5 and Ann at 6',
  'remind me at 5 to call Sam and at 6 to call Ann',
  'remind me to call Sam tomorrow about the rent at 5',
  'remind me at 9 to water the plants every now and then',
  'Tell me to take my umbrella because it will be hot',
  'delete all my alarms except Monday',
  'turn off the alarm',
  'every day at seven I go running',
  'what is open on Sundays',
  'put the team meeting on my calendar every Monday',
  'tell me what I do every Monday',
  'add yoga every Monday at 6 pm',
  'cancel all my reminders except the dentist',
  'clear the reminders I already did',
  'remove the reminder from my list',
  'wake me up before you go go',
  'remind me to use the drops three times a day at 9',
  'remind me at 9 to use the drops twice daily',
  'remind me to run three times weekly at 9',
  'remind me to run twice per week at 9',
  'Erinnere mich an die Tropfen dreimal täglich um 9',
  'Erinnere mich an Sport zweimal pro Woche um 9',
  'recuérdame usar las gotas tres veces al día a las 9',
  'recuérdame correr dos veces a la semana a las 9',
  'rappelle-moi de mettre les gouttes trois fois par jour à 9h',
  'remind me to buy wings on Super Bowl Sunday at 3 pm',
  'remind me at 3 pm to look for deals on cyber monday',
  'Erinnere mich an Chips am Super Bowl Sonntag um 15 Uhr',
  'recuérdame votar el súper martes a las 3',
  'rappelle-moi de décaler la réunion de 15h à 16h, à 17h et à 18h demain',
])('"%s" goes to a model', async (request) => {
  const command = await understood(request);
  expect(command).toBeUndefined();
});

test.each([
  'remind me at 5 to call Sam tomorrow',
  'remind me tomorrow to set the tyre pressure at 2.30',
  'remind me to read USA Today at 7 pm',
  "remind me to tell Bob I'm away on Friday at 5 pm",
  'remind me to call Ann Christmas Eve at 5 pm',
  'remind me tomorrow to book a table at 8 pm',
  'rappelle-moi demain de décaler la réunion à 15h',
  'rappelle-moi demain de repousser le rendez-vous à 16h',
  'rappelle-moi demain de réserver une table à 20h',
  'recuérdame mañana cambiar la cita a las 5',
  'remind me every day at 5 to keep the car until Friday',
  'Erinnere mich daran, um 5 Uhr 3 Eier zu kochen',
])('"%s" has two readings, so Sayso asks', async (request) => {
  expect((await understood(request))?.pending?.options).toHaveLength(2);
});

test.each([
  ['Sag mir jeden Morgen um 7 das Wetter', 'Sag mir das Wetter'],
  ['Todos los días a las 7 dime el tiempo', 'dime el tiempo'],
  ['Tous les jours à 7 h, donne-moi la météo', 'donne-moi la météo'],
])('"%s" is a routine', async (words, request) => {
  expect(await understood(words)).toMatchObject({ calls: [{ tool: 'routine_set', arguments: { request } }] });
});

const after = (reply: string, request: string, calls: object[] = []) =>
  parse(request, {
    language: 'en',
    now: new Date('2027-01-04T12:00Z'),
    timeZone: 'UTC',
    previous: { request: '', reply, calls },
  } as never);

test.each([
  ['The cover renews on 19 February 2027', 'remind me a week before that', '2027-02-12'],
  ['Your lease ends on March 1, 2028', 'remind me two days before', '2028-02-28'],
  ['The fee is due on the 2nd of January', 'remind me three days in advance', '2027-12-30'],
  ['Der Vertrag endet am 19. Februar 2027', 'erinnere mich eine Woche vorher', '2027-02-12'],
  ['El seguro vence el 19 de febrero de 2027', 'recuérdamelo dos días antes', '2027-02-17'],
  ['Le bail finit le 19 février 2027', 'rappelle-moi deux jours avant', '2027-02-17'],
])('after "%s", "%s" counts from that date', async (text, request, when) => {
  expect(await after(`${text}.\n\nSource: papers.pdf (page 3).`, request)).toMatchObject({
    calls: [{ tool: 'reminder_set', arguments: { text, when, quoted: true } }],
  });
});

test.each([
  ['It runs from 1 March 2027 to 28 February 2028.', 'remind me a week before that'],
  ['It is due on 3/4/2027.', 'remind me a week before that'],
  ['The excess is 250 pounds.', 'remind me a week before that'],
  ['The party is on 3 May at 7 pm.', 'remind me an hour before that'],
])('after "%s", "%s" is left to the model', async (reply, request) => {
  expect(await after(reply, request)).toBeUndefined();
});
