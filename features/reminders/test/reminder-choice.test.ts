import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { overridesFrom } from '#server/installation';
import { calling, type TestHost, testHost } from '#test/host';
import { middayZone } from '#test/midday';

const timeZone = middayZone();
const signal = new AbortController().signal;
let t: TestHost;
const api = () => t.host.handlersFor(overridesFrom({ SAYSO_TIME_ZONE: timeZone }));
const reply = async (request: string, task?: string) => (await t.ask(request, { task }, { timeZone })).reply;
const reminders = async () => (await api()['reminder.list']({ state: 'scheduled' }, signal)).reminders;
const schedules = async () => (await reminders()).map(({ when }) => when);
const items = async () => (await api()['list.all']({}, signal)).lists.flatMap((list) => list.items.map((i) => i.text));
const timers = async () => (await api()['timer.list']({}, signal)).timers.map(({ name }) => name);

beforeAll(async () => {
  t = await testHost('embedded');
});
beforeEach(async () => {
  for (const table of ['reminders', 'lists', 'timers'] as const) await t.host.db.deleteFrom(table).execute();
  t.script({});
});

test('"it" is the alarm that was just set, although there are others', async () => {
  await reply('set an alarm for tomorrow at 6 am');
  await reply('set an alarm for 7 pm');
  expect(await reply('change it to 8')).toContain('The alarm is now today at 8 pm.');
  expect(await reply('cancel that')).toBe('Cancelled the alarm today at 8 pm.');
  expect(await schedules()).toEqual(['tomorrow at 6 am']);
});

test('"no, in the morning" keeps the time on the clock', async () => {
  await reply('remind me at half past four to stretch');
  expect(await reply('no, in the morning')).toContain('tomorrow at 4:30 am');
});

test('a day is listed in the order of its times, and many alarms are counted as alarms', async () => {
  for (const when of ['every day at 9 pm', 'tomorrow at 6 am', 'tomorrow at 7 am', 'tomorrow at 8 am']) {
    await reply(`wake me ${when}`);
  }
  expect(await reply('what are my alarms for tomorrow')).toMatch(/6 am.*7 am.*8 am.*9 pm/);
  expect(await reply('delete my alarms')).toBe('Cancelled 4 alarms.');
});

test.each([
  ['remind me tomorrow at 3 pm to pay the rent', 'tomorrow at 3 pm to pay the rent'],
  ['remind me tomorrow at 3 pm to pay the rent', 'to pay the rent'],
  ['Erinnere mich morgen um 15 Uhr an die Miete', 'morgen um 15 Uhr an die Miete'],
  ['Recuérdame mañana a las 15:00 pagar el alquiler', 'mañana a las 15:00 pagar el alquiler'],
  ['Rappelle-moi demain à 15 h de payer le loyer', 'demain à 15 h de payer le loyer'],
])('after %j, a model may name it as %j', async (request, which) => {
  await reply(request);
  expect(await reminders()).toHaveLength(1);
  t.script({ execute: [calling('reminder_cancel', { which })] });
  await reply('that has been seen to already', 'reminder');
  expect(await reminders()).toEqual([]);
});

test('the words that ask for a reminder are not its subject', async () => {
  t.script({ execute: [calling('reminder_set', { text: 'bung a reminder', when: 'tomorrow at 2 pm' })] });
  expect(await reply('bung a reminder down for tomorrow at 2 pm', 'reminder')).toMatch(/^What.*\?$/);
  expect(await reply('to send a reminder')).toContain('tomorrow at 2 pm: send a reminder');
});

test('French joins a name to its day', async () => {
  await reply('Réveille-moi à 22 h');
  expect(await reply('Supprime mon réveil')).toBe("J'ai annulé le réveil d'aujourd’hui à 22 h.");
});

describe('a day of a repeat', () => {
  const WEEKDAYS = 'every weekday at 7 am';
  const NOT_MONDAY = `${WEEKDAYS}, except on Monday, March 8`;
  const NOT_TOMORROW = `${WEEKDAYS}, except tomorrow`;
  // A Thursday, far enough ahead that the database's own clock finds nothing due.
  beforeAll(() => void vi.setSystemTime(new Date().setUTCFullYear(2060, 2, 4)));
  afterAll(() => void vi.useRealTimers());
  beforeEach(async () => {
    await reply('wake me at 7 on weekdays');
    t.script({});
  });

  test.each([
    ["cancel Monday's alarm", [NOT_MONDAY]],
    ['delete my 7 am alarm on Monday', [NOT_MONDAY]],
    ['cancel my Monday morning alarm', [NOT_MONDAY]],
    ['cancel the alarm for March 8th', [NOT_MONDAY]],
    ["Skip tomorrow's.", [NOT_TOMORROW]],
    ['cancel my alarm tomorrow', [NOT_TOMORROW]],
    ['skip my alarm', [NOT_TOMORROW]],
    ['cancel my next alarm', [NOT_TOMORROW]],
    ['skip my alarm this week', [NOT_TOMORROW]],
    ['move my alarm for Monday to 9', [NOT_MONDAY, 'on Monday, March 8 at 9 am']],
    ['change my alarm to 9 for Monday only', [NOT_MONDAY, 'on Monday, March 8 at 9 am']],
    ["move tomorrow's alarm to Saturday", ['on Saturday, March 6 at 7 am', NOT_TOMORROW]],
    ['cancel my alarm on Mondays', ['every Tuesday, Wednesday, Thursday and Friday at 7 am']],
    ["cancel Saturday's alarm", [WEEKDAYS]],
    ["cancel Thursday's alarm", [`${WEEKDAYS}, except on Thursday, March 11`]],
    ['cancel the first alarm', []],
    ['move my alarm to 8', ['every weekday at 8 am']],
    ['cancel my weekday alarm', []],
    ['cancel my 7 am alarm', []],
  ])('"%s" leaves %j', async (request, left) => {
    await reply(request);
    expect([await schedules(), t.requests]).toEqual([left, []]);
  });

  test('stays skipped when it is skipped again, or the repeat gets another time', async () => {
    expect(await reply("skip tomorrow's alarm")).toBe(
      'Cancelled the alarm tomorrow at 7 am. Otherwise it still comes every weekday at 7 am.',
    );
    await reply("skip tomorrow's alarm");
    await reply('move my alarm to 8');
    expect(await reminders()).toMatchObject([{ when: 'every weekday at 8 am, except tomorrow' }]);
  });

  test.each(['alarm', WEEKDAYS])('is all that goes when a model leaves the day out, and names %j', async (which) => {
    t.script({ execute: [calling('reminder_cancel', { which }), 'Done.'] });
    await reply("I'm off on Monday, so no alarm", 'reminder');
    expect(await schedules()).toEqual([NOT_MONDAY]);
  });
});

test('a day of a repeat is still all that goes after a question', async () => {
  await reply('wake me every day at 7');
  await reply('remind me every day at 6 pm to stretch');
  t.script({});
  expect(await reply("skip tomorrow's")).toMatch(/^Which one:/);
  await reply('the stretch one');
  expect(await reply("cancel tomorrow's 8 am alarm")).toMatch(/Did you mean the alarm tomorrow at 7 am\?$/);
  await reply('yes');
  expect(await schedules()).toEqual(['every day at 6 pm, except tomorrow', 'every day at 7 am, except tomorrow']);
});

test('a day of a reminder that comes every few hours is skipped whole, and never moved', async () => {
  await reply('remind me every two hours to drink water');
  expect(await reply("move tomorrow's water reminder to 9")).toMatch(/many times a day/);
  expect(await reply("skip tomorrow's water reminder")).toMatch(/^Cancelled the reminder "drink water" tomorrow\. /);
  expect(await schedules()).toEqual(['every two hours, except tomorrow']);
});

describe('a near match', () => {
  test.each([
    ['turn on the oven', 'cancel the reminder to turn off the oven'],
    ['take the bins out', 'cancel the reminder to take the bins in'],
    ['buy peanut butter', 'delete the reminder to buy butter'],
    ["call Sam's dentist", 'cancel the reminder to call Sam'],
    ['take 3 pills', 'cancel the reminder to take 6 pills'],
    ["give Ann Tom's keys", "cancel the reminder to give Tom Ann's keys"],
    ['test the smoke alarm', 'cancel my alarm'],
  ])('"%s" is cancelled by "%s" only after a yes', async (text, request) => {
    await reply(`remind me at 6 pm to ${text}`);
    expect(await reply(request)).toContain(`Did you mean the reminder "${text}" today at 6 pm?`);
    expect(await reply('no')).toBe("Okay, I've left it as it is.");
    await reply(request);
    expect(await reminders()).toHaveLength(1);
    expect(await reply('Yes, please.')).toMatch(/^Cancelled/);
    expect([await reminders(), t.requests]).toEqual([[], []]);
  });

  test.each([
    'cancel the oven reminder',
    'cancel the reminder to turn the oven on',
    'cancel my 6 pm reminder',
    "cancel tonight's reminder about the oven",
  ])('is not what "%s" finds', async (request) => {
    await reply('remind me at 6 pm to turn on the oven');
    await reply('remind me at 9 am to turn off the heating');
    expect(await reply(request)).toBe('Cancelled the reminder "turn on the oven" today at 6 pm.');
  });

  test('is moved only after a yes', async () => {
    await reply('wake me tomorrow at 7:30');
    expect(await reply('move my 7 am alarm to 9')).toMatch(/Did you mean the alarm tomorrow at 7:30 am\?$/);
    await reply('yes');
    expect(await schedules()).toEqual(['tomorrow at 9 am']);
  });

  test('is taken off a list only after a yes', async () => {
    await reply('add peanut butter, oat milk, soy milk, 6 eggs and rice to my shopping list');
    t.script({});
    expect(await reply('Take butter off the list')).toBe(
      `I don't see butter on your shopping list. Did you mean "peanut butter"?`,
    );
    expect(await items()).toHaveLength(5);
    expect(await reply('yes')).toBe('Removed peanut butter from your shopping list.');
    expect(await reply('take eggs and milk off the list')).toMatch(/^Removed 6 eggs.*"oat milk" or "soy milk"\?$/);
    await reply('the soy one');
    expect([await items(), t.requests]).toEqual([['oat milk', 'rice'], []]);
  });

  test('among timers is changed only after a yes', async () => {
    await reply('set a sweet potato timer for 20 minutes');
    expect(await reply('cancel the potato timer')).toMatch(/Did you mean the sweet potato timer\?$/);
    expect(await timers()).toEqual(['sweet potato']);
    expect(await reply('yeah')).toBe('Cancelled the sweet potato timer.');
  });

  test('is not for a model to accept, or to put in place of what the user said', async () => {
    await reply('add peanut butter to my shopping list');
    await reply('remind me at 6 pm to turn on the oven');
    await reply('set a sweet potato timer for 20 minutes');
    t.script({ execute: [calling('list_remove', { items: ['peanut butter'] }), 'Which?'] });
    await reply("we don't need butter any more", 'list');
    t.script({ execute: [calling('reminder_cancel', { which: 'oven' }), 'Which?'] });
    await reply('no need to tell me to turn off the oven', 'reminder');
    t.script({ execute: [...['potato', 'sweet potato'].map((name) => calling('timer_cancel', { name })), 'Which?'] });
    await reply('no need to time the potato', 'timer');
    expect([await items(), await schedules(), await timers()]).toEqual([
      ['peanut butter'],
      ['today at 6 pm'],
      ['sweet potato'],
    ]);
  });
});

describe('the whole exchange', () => {
  const PILLS = 'remind me every day at 8 am and 8 pm to take my pills';

  test.each([
    [
      ['remind me daily at 8 pm to take my pills', 'what are my reminders for tomorrow'],
      'The reminder "take my pills" tomorrow at 8 pm.',
    ],
    [['wake me at 7', 'what time is my wakeup alarm set for'], 'The alarm tomorrow at 7 am.'],
    [
      ['wake me at 7', 'wake me at 8', 'remove any alarms that I have set'],
      'Cancelled the alarm tomorrow at 7 am and the alarm tomorrow at 8 am.',
    ],
    [['Remind me on June 12 to file the form', '10 pm'], 'at 10 pm: file the form.'],
    [['remind me tomorrow to bake the bread at 425', 'seven thirty'], 'tomorrow at 7:30 am: bake the bread at 425.'],
    [['remind me to call Sam', 'next week', 'Tuesday', 'at 3'], 'at 3 pm: call Sam.'],
    [['remind me today at 9 am to stretch', 'tomorrow'], 'tomorrow at 9 am: stretch.'],
    [['set a reminder for 6 pm', 'to feed the cat'], 'today at 6 pm: feed the cat.'],
    [['remind me at 5 pm to call Sam tomorrow', 'no'], "Okay, I've left it as it is."],
    [['wake me tomorrow at 7', 'no, make it 8'], 'The alarm is now tomorrow at 8 am.'],
    [['wake me at 7', 'make my alarm half an hour later'], 'The alarm is now tomorrow at 7:30 am.'],
    [
      [PILLS, "skip tomorrow's 8 pm pills reminder"],
      'Cancelled the reminder "take my pills" tomorrow at 8 pm. Otherwise',
    ],
    [[PILLS, 'cancel the evening pills reminder'], 'Otherwise it still comes every day at 8 am.'],
    [['every weekday tell me the time', '7 am'], 'I\'ll run "tell me the time" every weekday at 7 am'],
    [['Erinnere mich morgen an die Steuer', '22 Uhr'], 'Ich erinnere dich morgen um 22 Uhr: die Steuer.'],
    [['Weck mich täglich um 7', 'Überspring den Wecker morgen'], 'Gelöscht: der Wecker morgen um 7 Uhr.'],
    [
      ['Erinnere mich um 18 Uhr an den Müll', 'Lösche die Erinnerung an den Müll'],
      'Gelöscht: die Erinnerung „den Müll“',
    ],
    [['Recuérdame mañana comprar pan', 'a las 5 de la tarde'], 'Te lo recordaré mañana a las 17:00: comprar pan.'],
    [['Despiértame todos los días a las 7', '¿Qué alarmas tengo mañana?'], 'La alarma de mañana a las 7:00.'],
    [['Rappelle-moi demain de sortir le linge', '18h30'], 'Je te le rappellerai demain à 18 h 30 : sortir le linge.'],
    [['Réveille-moi demain à 7 h', 'Décale mon réveil à 8 h'], 'Le réveil est maintenant demain à 8 h.'],
  ])('%j needs no model', async (requests, expected) => {
    const replies: string[] = [];
    for (const request of requests) replies.push(await reply(request));
    expect([replies.at(-1), t.requests.length]).toEqual([expect.stringContaining(expected), 0]);
  });
});
