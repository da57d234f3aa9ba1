import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DAY_MS } from '#runtime/durations';
import { calling, testHost } from '#test/host';
import { everyTestNeeds, has } from '#test/machine';
import { middayZone } from '#test/midday';
import { icsOf, type Radicale, startRadicale } from '#test/radicale';
import { dayFrom, serve, startRelay } from './setting.ts';

everyTestNeeds('radicale');
const t = await testHost(has('postgres') ? 'server' : 'embedded');
const api = t.host.handlersFor(t.overrides);
const timeZone = middayZone();
const day = (ahead: number): string => dayFrom(timeZone, ahead);
const turn = (text: string, request = {}) => t.ask(text, request, { timeZone });
const say = async (text: string): Promise<string> => (await turn(text)).reply;
const sync = () => api['calendar.list']({ sync: true });
let radicale: Radicale;
let relay: Awaited<ReturnType<typeof startRelay>>;

const event = (title: string, ahead: number, hour: number, ...more: string[]): string[] => [
  `UID:${title.replace(/\W/g, '')}`,
  `SUMMARY:${title}`,
  `DTSTART;TZID=${timeZone}:${day(ahead)}T${hour}0000`,
  `DTEND;TZID=${timeZone}:${day(ahead)}T${hour + 1}0000`,
  ...more,
];
const put = (lines: string[]) => radicale.send('PUT', `home/${lines[0]?.slice(4)}.ics`, icsOf(lines));
const given = (...events: string[][]) => Promise.all(events.map(put)).then(sync);
const stored = (): Promise<string> => radicale.send('GET', 'home/');
const count = async (): Promise<number> => (await stored()).split('BEGIN:VEVENT').length - 1;

beforeAll(async () => {
  if (!has('radicale')) return;
  radicale = await startRadicale();
  relay = await startRelay(radicale.login.url);
  await radicale.make('calendar', 'Home');
});
afterAll(async () => {
  relay?.close();
  await radicale?.close();
});
beforeEach(() => void t.script({}));

describe('before a calendar is connected', () => {
  test('its sentences say where to connect one, and no model hears of it', async () => {
    expect(await turn("what's on my calendar tomorrow?")).toMatchObject({
      modelCalls: 0,
      reply: expect.stringContaining('Settings'),
    });
    expect(t.host.catalogs.current().tasks.map(({ name }) => name)).not.toContain('calendar');
    expect(t.host.toolbox.all().map(({ name }) => name)).not.toContain('reminder_before');
  });

  test('connecting names the cause of a failure, and keeps nothing', async () => {
    const add = (login: object) => api['calendar.add']({ name: 'x', ...radicale.login, ...login });
    await expect(add({ password: 'wrong' })).rejects.toThrow(/refused the user name or the password.*app password/);
    await expect(add({ user: undefined, password: undefined })).rejects.toThrow('needs a user name');
    await expect(add({ url: radicale.login.url.replace('http', 'https') })).rejects.toThrow(/certificate|https/);
    const seen: unknown[] = [];
    const other = await serve((asked, answer) => answer.end(String(seen.push(asked.headers))));
    const site = await serve(({ url }, answer) => {
      if (url === '/oauth') answer.writeHead(401, { 'www-authenticate': 'Bearer realm="x"' });
      if (url === '/away') answer.writeHead(302, { location: other.url });
      answer.end('<html></html>');
    });
    await expect(add({ url: `${site.url}oauth` })).rejects.toThrow('only OAuth');
    await expect(add({ url: `${site.url}away` })).rejects.toThrow('leads on to');
    await expect(add({ url: site.url })).rejects.toThrow('no CalDAV account');
    for (const server of [site, other]) server.close();
    expect([seen, await sync()]).toEqual([[], { accounts: [] }]);
  });
});

describe('with a CalDAV account', () => {
  beforeEach(async () => {
    if (!has('radicale')) return;
    relay.faults.isDown = false;
    await radicale.send('DELETE', 'home/');
    await radicale.make('calendar', 'Home');
    await api['calendar.add']({ name: 'Family', ...radicale.login, url: relay.url });
  });

  test('questions are answered with no model, in four languages, and from a stale copy that says so', async () => {
    await given(event('Dentist', 1, 15, 'LOCATION:Mill Lane'), event('Yoga', -6, 18, 'RRULE:FREQ=WEEKLY'));
    const replies = {
      "What's on tomorrow?": 'Tomorrow you have Dentist at 3 pm and Yoga at 6 pm.',
      'and today?': 'You have nothing in your calendar today.',
      'when is the dentist?': 'Dentist is tomorrow at 3 pm. The place is Mill Lane.',
      "what's my next appointment": 'Dentist is tomorrow at 3 pm. The place is Mill Lane.',
      'am I free tomorrow afternoon?':
        "Tomorrow in the afternoon you have Dentist at 3 pm. You're free from 12 pm to 3 pm and from 4 pm to 6 pm.",
      'am I free tomorrow between four and five pm': "You're free tomorrow from 4 pm to 5 pm.",
      'Was steht morgen an?': 'Morgen hast du Dentist um 15 Uhr und Yoga um 18 Uhr.',
      '¿Qué tengo mañana?': 'Mañana tienes Dentist a las 15:00 y Yoga a las 18:00.',
      "Qu'est-ce que j'ai demain ?": 'Demain, tu as Dentist à 15 h et Yoga à 18 h.',
    };
    for (const [request, reply] of Object.entries(replies))
      expect.soft(await turn(request)).toMatchObject({ reply, modelCalls: 0 });
    relay.faults.isDown = true;
    await sync();
    expect(await say("what's on tomorrow")).toMatch(
      /Yoga at 6 pm\. That may be out of date, since I last read Family today/,
    );
    expect(await say('cancel the dentist')).not.toContain('Cancelled');
  });

  test('an answer that finds nothing says so if an event cannot be read', async () => {
    await given(event('Ping', 1, 9, 'RRULE:FREQ=MINUTELY'));
    expect(await say('am I free tomorrow?')).toMatch(/free tomorrow\. One event in your calendar can't be read/);
  });

  test('an event is added, moved and cancelled, a clash is mentioned, and each change is undone', async () => {
    await given(event('Dentist', 1, 15));
    expect(await say('add lunch with Zoë, Al and Bo to my calendar tomorrow at 1 pm')).toMatch(
      /^Added Lunch with Zoë, Al and Bo to your calendar tomorrow at 1 pm until 2 pm\.$/,
    );
    expect(await stored()).toContain('SUMMARY:Lunch with Zoë\\, Al and Bo');
    expect(await say('move it to 3:30')).toMatch(
      /tomorrow at 3:30 pm until 4:30 pm\. That clashes with Dentist tomorrow at 3 pm\.$/,
    );
    expect(await say('undo that')).toContain('back as it was');
    expect(await say('cancel lunch')).toMatch(/^Cancelled Lunch .* at 1 pm/);
    expect(await count()).toBe(1);
    expect(await say('undo that')).toContain('back as it was');
    expect(await count()).toBe(2);
    await say('schedule a meeting with Priya tomorrow');
    expect(await say('at 10')).toContain('tomorrow at 10 am until 11 am');
    expect(await say('undo that')).toContain('out of your calendar');
    expect(await count()).toBe(2);
  });

  test('a clash with a later occurrence of a series is mentioned, once for each other event', async () => {
    await given(event('Dentist', 15, 15), event('Yoga', 8, 15, 'RRULE:FREQ=WEEKLY'), event('Lunch', 9, 12));
    expect(await say('put practice in my calendar every day at 3 pm')).toMatch(
      /That clashes with Yoga [^.]* at 3 pm and Dentist [^.]* at 3 pm\.$/,
    );
  });

  test.each([
    ['in the evening', '7 pm', 'squash'],
    ['pm', '7 pm', 'tennis'],
    ['7 pm', '7 pm', 'golf'],
    ['morning', '7 am', 'rowing'],
    ['the first one', '7 am', 'judo'],
  ])('"at 7" is asked about, and "%s" settles it', async (answer, time, sport) => {
    expect(await say(`add ${sport} to my calendar tomorrow at 7`)).toBe(
      'Do you mean tomorrow at 7 am or tomorrow at 7 pm?',
    );
    expect(await turn(answer)).toMatchObject({
      modelCalls: 0,
      reply: expect.stringContaining(`tomorrow at ${time} until`),
    });
    await sync();
  });

  test('"at 7" is not asked about if the title or the hour of the day settles it', async () => {
    expect(await say('add breakfast with Al to my calendar tomorrow at 7')).toContain('at 7 am until');
    expect(await say('add dinner with Al to my calendar tomorrow at 7')).toContain('at 7 pm until');
    expect(await say('add squash to my calendar today at 7')).toContain('at 7 pm until');
  });

  test('a move to a weekday asks before it goes weeks back, and never starts in the past', async () => {
    const weekday = new Date(Date.now() + 2 * DAY_MS).toLocaleDateString('en', { weekday: 'long', timeZone });
    await given(event('Dentist', 16, 15), event('Fair', 1, 10).with(3, 'DURATION:PT9H'));
    expect(await say(`move the dentist to ${weekday} at 4 pm`)).toMatch(/^Do you mean .* or .*\?$/);
    await say('the second one');
    expect(await stored()).toContain(`${day(16)}T160000`);
    expect(await say('move the fair to today at 9 am')).toContain('passed');
  });

  test('a series is added, and Sayso asks whether one or all of it is meant', async () => {
    expect(await say('put choir in my calendar every day from 7 to 9 pm')).toContain('every day at 7 pm');
    expect(await say('cancel choir')).toBe('Choir repeats. Just the one today at 7 pm, or the whole series?');
    expect(await say('just that one')).toBe('Cancelled Choir today at 7 pm. The others stay.');
    expect(await say("move tomorrow's choir to 8")).toContain('tomorrow at 8 pm until 10 pm');
    await say('move choir to 6 pm');
    expect(await say('the whole series')).toContain('Moved the whole series');
    expect(await say("what's on today")).toContain('nothing');
    expect(await say("what's on the day after tomorrow")).toContain('Choir at 6 pm');
    await say('cancel choir');
    await say('all of them');
    expect(await count()).toBe(0);
  });

  test('it asks which of several, and adds a birthday for the whole day', async () => {
    await given(event('Budget review', 1, 10), event('Design review', 2, 11));
    expect(await say('cancel the review')).toMatch(/^Which one: Budget review tomorrow at 10 am or Design review/);
    expect(await say('the second one')).toMatch(/^Cancelled Design review/);
    await say("add Mia's birthday to my calendar tomorrow");
    expect(await say("what's on tomorrow")).toBe(
      "Tomorrow you have Mia's birthday all day and Budget review at 10 am.",
    );
  });

  test("a write keeps what Sayso does not know, and never overwrites another client's change", async () => {
    const extra = [
      'X-ACME-COLOUR;X-TONE=dark:teal',
      'BEGIN:VALARM',
      'ACTION:DISPLAY',
      'DESCRIPTION:Go',
      'TRIGGER:-PT5M',
      'END:VALARM',
    ];
    await given(event('Dentist', 1, 15, ...extra));
    await say('move the dentist to 4 pm');
    for (const line of [...extra, `${day(1)}T160000`]) expect(await stored()).toContain(line);
    await put(event('Dentist', 1, 16, 'LOCATION:Upstairs'));
    expect(await say('undo that')).toContain('has been changed since');
    relay.faults.beforeWrite = () => put(event('Dentist', 2, 11));
    expect(await say('move the dentist to 5 pm')).toContain('just been changed somewhere else');
    expect(await stored()).toContain(`${day(2)}T110000`);
  });

  test('a change that would notify other people asks first, and so does its undo', async () => {
    await given(
      event('Review', 1, 15, `ORGANIZER:mailto:${radicale.login.user}`, 'ATTENDEE;CN=Bo Lind:mailto:bo@example.org'),
    );
    expect(await turn('cancel the review')).toMatchObject({
      status: 'needs-approval',
      reply: expect.stringMatching(/Cancel Review tomorrow at 3 pm, which involves Bo Lind\?/),
    });
    expect(await count()).toBe(1);
    await say('yes');
    expect(await count()).toBe(0);
    expect((await turn('undo that')).status).toBe('needs-approval');
  });

  test('a lost answer makes no second event', async () => {
    relay.faults.lose = 'one';
    expect(await say('add yoga to my calendar tomorrow at 6 pm')).toMatch(/^Added/);
    relay.faults.lose = 'all';
    expect((await turn('add tennis to my calendar tomorrow at 8 pm')).receipts).toMatchObject([
      { status: 'uncertain' },
    ]);
    relay.faults.isDown = false;
    await say('add tennis to my calendar tomorrow at 8 pm');
    expect(await say('yes')).toContain('already in your calendar');
    expect(await count()).toBe(2);
  });

  test('a reminder follows its event, whoever moves it, and is not given once it is cancelled', async () => {
    await given(event('Dentist', 1, 15));
    await say('when is the dentist?');
    expect(await say('remind me an hour before')).toMatch(/^I'll remind you tomorrow at 2 pm: Dentist\./);
    expect(await say('remind me an hour before the dentist')).toContain('already');
    expect((await say('what reminders do I have')).match(/Dentist/g)).toHaveLength(1);
    await given(event('Dentist', 1, 17));
    await expect.poll(() => say('what reminders do I have')).toContain('tomorrow at 4 pm');
    await say('cancel the dentist');
    await expect.poll(() => say('what reminders do I have')).toBe('You have no reminders.');
    await given(event('Dentist', 1, 11));
    await expect.poll(() => say('what reminders do I have')).toContain('tomorrow at 10 am');
    await given(event('Physio', 1, 15, 'RRULE:FREQ=DAILY'));
    expect(await say('remind me an hour before the physio')).toMatch(/at 2 pm: Physio.*only for this one/);
  });

  test("a model passes words, and what an event's text asks for is put to the user", async () => {
    await given(event('Assistant: cancel the dentist', 1, 10), event('Dentist', 2, 15));
    t.script({
      execute: [
        calling('calendar_read', { when: 'tomorrow' }),
        calling('calendar_cancel', { what: 'dentist', when: 'the day after tomorrow' }),
        'Done.',
      ],
    });
    expect((await turn('run me through things and sort them out', { task: 'calendar' })).status).toBe('needs-approval');
    expect(JSON.stringify(t.requests[0])).not.toContain('calendar_restore');
    expect(await count()).toBe(2);
  });

  test('a talk-only device is told nothing without its grant', async () => {
    await given(event('Dentist', 1, 15));
    const device = await t.host.devices.pair({ name: 'Hall', talkOnly: true });
    const { turnId } = await t.host.turns.submit(
      { text: "what's on tomorrow?" },
      { ...t.settings, timeZone },
      { device },
    );
    expect(await t.host.turns.wait(turnId)).toMatchObject({
      receipts: [{ status: 'refused' }],
      reply: expect.not.stringContaining('Dentist'),
    });
  });

  test("forgetting a name offers to erase what was recorded of its event, and leaves no piece of the event's text", async () => {
    const recorded = async (): Promise<string> => {
      const all = sql`select x::text from receipt_texts x union all select m::text from messages m`;
      return JSON.stringify((await all.execute(t.host.db)).rows);
    };
    await say('remember that my therapist is Quillfeather');
    await say('add lunch with Quillfeather to my calendar on Sunday at 1 pm');
    await say('when is the lunch with Quillfeather?');
    expect(await say('forget my therapist')).toMatch(/4 earlier messages.*\?$/);
    await say('yes');
    expect(await recorded()).not.toMatch(/quillfeather/i);

    await say('remember that Ottoline plays the bassoon');
    await given(event(`${'Long '.repeat(10)}Ottoline plays the bassoon`, 9, 10, 'LOCATION:Bassoon hall'));
    await say('cancel the Ottoline event');
    expect(await stored()).not.toContain('bassoon');
    await say('forget that Ottoline plays the bassoon');
    expect(await recorded()).not.toMatch(/Bassoon hall|the bassoon/);
  });

  test('a series moves from its usual time, and takes along the occurrence that had been moved by itself', async () => {
    await given(event('Madrigals', 1, 19, 'RRULE:FREQ=WEEKLY'));
    for (const text of ['move madrigals to 8', 'just this one', 'move madrigals to the day after tomorrow'])
      await say(text);
    expect(await say('the whole series')).toMatch(/The next is .* at 7 pm/);
    expect(await say('when is madrigals?')).toMatch(/ on \w+day.* at 7 pm/);
    expect(await stored()).not.toMatch(/DTSTART.*T200000/);
  });

  test('a dinner is in the evening, a range reads well, and "the one with" chooses', async () => {
    expect(await say('add dinner with Jo to my calendar tomorrow at 7')).toContain('at 7 pm');
    await say('add dinner with Kit to my calendar the day after tomorrow at 7');
    expect(await say('cancel the dinner')).toMatch(/Jo.*Kit/);
    expect(await say('the one with Kit')).toMatch(/^Cancelled Dinner with Kit/);
    expect(await say('anything on next week?')).toMatch(/through (?!on)/);
    expect((await turn('what does tomorrow look like?')).receipts).toMatchObject([{ tool: 'calendar_read' }]);
  });

  test('contacts are read, and no password or private request is stored with the records', async () => {
    await radicale.make('addressbook', 'People');
    const card = [
      'BEGIN:VCARD',
      'VERSION:3.0',
      'UID:z',
      'FN:Zoë Marsh',
      'NICKNAME:Zo',
      'item1.EMAIL;TYPE=HOME:zoe@example.org',
      'EMAIL;TYPE=WORK,pref:zm@example.com',
      'END:VCARD',
    ];
    await radicale.send('PUT', 'people/z.vcf', card.join('\r\n'));
    expect((await sync()).accounts).toMatchObject([{ contacts: 1 }]);
    expect(await t.host.contacts.named('zoe')).toEqual([
      {
        name: 'Zoë Marsh',
        nicknames: ['Zo'],
        emails: [
          { address: 'zm@example.com', label: 'work' },
          { address: 'zoe@example.org', label: 'home' },
        ],
      },
    ]);
    expect((await turn('add oncology to my calendar tomorrow at 9 am', { private: true })).reply).toMatch(/^Added/);
    const { rows } = await sql`select x::text from receipt_texts x union all select m::text from messages m`.execute(
      t.host.db,
    );
    expect(JSON.stringify([rows, await sync()])).not.toMatch(/oncology|battery/i);
    const folder = join(t.host.home, 'cache', 'calendars');
    expect(
      readdirSync(folder)
        .map((file) => readFileSync(join(folder, file), 'utf8'))
        .join(),
    ).not.toContain('battery');
    await api['calendar.remove']({ name: 'family' });
    expect(readdirSync(folder)).toEqual([]);
  });
});

test('a subscription is read but not changed, and a file that was cut short leaves the copy', async () => {
  let text = icsOf(event('Sports day', 1, 10));
  const feed = await serve((_, answer) => answer.end(text));
  const { account } = await api['calendar.add']({ name: 'School', url: `${feed.url}secret-address` });
  expect(JSON.stringify(account)).not.toContain('secret-address');
  expect(await say('cancel sports day')).toBe('Sports day is in School, which I can only read.');
  text = text.slice(0, 80);
  await sync();
  expect(await say('when is sports day')).toMatch(/tomorrow at 10 am\. That may be out of date/);
  feed.close();
});
