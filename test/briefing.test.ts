import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { receive } from '#features/mail/test/messages';
import { startMailServers } from '#features/mail/test/servers';
import { rssOf, startSite } from '#features/news/test/feeds';
import { isoDayIn } from '#language/dates/calendar';
import { databaseKinds } from '#test/databases';
import { FORECAST } from '#test/forecast';
import { testHost } from '#test/host';
import { has } from '#test/machine';
import { zoneAtHour } from '#test/midday';
import { icsOf, startRadicale } from '#test/radicale';
import { standIn } from '#test/web';

const t = await testHost(databaseKinds.at(-1) ?? 'embedded');
const methods = t.host.handlersFor(t.overrides);
const meteo = await standIn(({ searchParams }) =>
  searchParams.get('latitude') === '1' ? FORECAST : new Promise(() => {}),
);
const timeZone = zoneAtHour(7);
const ask = (text: string, request = {}, place = '1, 1') =>
  t.ask(text, request, { timeZone, place, weatherUrl: meteo.url });
const reply = async (...given: Parameters<typeof ask>) => (await ask(...given)).reply;

test('with nothing set up it says so, and a greeting before another request is no briefing', async () => {
  t.script({ execute: ['Hello.'] });
  expect((await t.ask('good morning')).reply).toMatch(/, it's \w+day, .*\. There is nothing in your briefing/);
  expect(t.requests).toEqual([]);
  const { receipts } = await t.ask('good morning, what time is it');
  expect(receipts.map(({ tool }) => tool)).not.toContain('briefing_read');
});

test('the greeting is said before a source answers, and one that hangs is named', async () => {
  t.script({});
  await ask('add wash the car to my to-do list');
  const briefing = reply('good morning', {}, '2, 2');
  await vi.waitUntil(() => meteo.seen.length > 0, 30_000);
  const streamed = t.events.flatMap((event) => (event.type === 'turn.text' ? event.delta : []));
  expect(streamed.at(-1)).toMatch(/^Good morning, .*\. $/);
  expect(await briefing).toMatch(/\. Your to-do list has wash the car\. I couldn't get the weather just now\.$/);
});

test('the user chooses the parts, and can undo that', async () => {
  t.script({});
  await ask('add wash the car to my to-do list');
  expect(await reply('leave the weather and my to-dos out of my briefing')).toBe(
    "I'll leave the weather and your to-dos out of your briefing.",
  );
  expect(await reply('brief me')).not.toMatch(/rain|car/);
  await reply('undo that');
  expect(await reply('brief me')).toMatch(/rain.*car/);
  await expect(methods['briefing.choose']({ name: 'tides', isIncluded: true })).rejects.toThrow('It has weather,');
  expect(t.requests).toEqual([]);
});

test.runIf(has('mail') && has('radicale'))('it tells each asker what they may hear of the whole day', async () => {
  const stories = ['Bridge reopens', 'Otters return'].map((title) => ({ title, description: `More on ${title}.` }));
  const [mail, radicale, site] = await Promise.all([
    startMailServers(['me']),
    startRadicale(),
    startSite({ '/feed': rssOf('Gazette', stories) }),
  ]);
  onTestFinished(async () => void (await Promise.all([mail.close(), radicale.close(), site.close()])));
  const day = isoDayIn(new Date(), timeZone).replaceAll('-', '');
  await radicale.make('calendar', 'Home');
  for (const [title, hour] of Object.entries({ Over: '03', Dentist: '15' })) {
    const lines = [`UID:${title}`, `SUMMARY:${title}`, `DTSTART:${day}T${hour}0000`, 'DURATION:PT1H'];
    await radicale.send('PUT', `home/${title}.ics`, icsOf(lines));
  }
  await receive(
    mail,
    'me',
    ['Cy', 'Bo', 'Anna'].map((name) => ({ from: `${name} <${name}@example.test>`, subject: 'Hi', text: 'Hi' })),
  );
  const { signal } = new AbortController();
  await methods['mail.add'](mail.account('me'), signal);
  await methods['calendar.add']({ name: 'home', ...radicale.login }, signal);
  await methods['news.add']({ url: `${site.url}/feed` }, signal);
  expect(await methods['briefing.read']({ title: 'Unread mail' })).toMatchObject({ state: 'ready', more: 0 });

  t.script({});
  expect(await reply('what does my day look like?', { private: true })).toContain('Dentist');
  expect((await sql`select from receipt_texts where say like '%Dentist%'`.execute(t.host.db)).rows).toEqual([]);

  t.script({});
  const { reply: whole, turnId } = await ask('what does my day look like?');
  expect(whole.replace(/^.*?\. /, '')).toBe(
    'Today: light rain, a high of 9 degrees, a low of 2 and an 80% chance of rain. You have Dentist at 3 pm. ' +
      'Your to-do list has wash the car. You have 3 unread messages, the newest from Anna and Bo. ' +
      'Now the headlines. First: Bridge reopens. Second: Otters return.',
  );
  const outside = await sql`select tool from receipts where turn_id = ${turnId} and outside`.execute(t.host.db);
  expect(outside.rows).toEqual([{ tool: 'briefing_read' }]);
  expect(await reply('tell me more about the second one')).toContain('More on Otters return.');
  expect(await reply('what does my day look like today')).toContain('headlines');
  expect(await reply('what does my day look like tomorrow')).toBe('You have nothing in your calendar tomorrow.');
  expect(await reply('Guten Morgen')).toMatch(/^Guten Morgen, .*Du hast Dentist um 15.*Erstens: Bridge/);
  expect(await reply('Buenos días')).toMatch(/^Buenos días, .*Tienes Dentist a las .*Primero: Bridge/);
  expect(await reply('à quoi ressemble ma journée ?')).toMatch(/^Bonjour, .*Tu as Dentist à 15.*Premièrement/);

  async function fromKitchen(text: string, grants: 'mail'[]): Promise<string> {
    const device = await t.host.devices.pair({ name: `${text} ${grants}`, talkOnly: true, grants });
    const { turnId } = await t.host.turns.submit({ text }, { ...t.settings, timeZone }, { device });
    return (await t.host.turns.wait(turnId)).reply;
  }
  expect(await fromKitchen('good morning', [])).toMatch(/\d\. Your to-do list has wash the car\. Now the headlines/);
  expect(await fromKitchen('good morning', ['mail'])).toMatch(/\d\. Your to-do list .* from Anna/);
  expect(await fromKitchen('leave the news out of my briefing', [])).not.toContain("I'll leave");
  expect(t.requests).toEqual([]);
});
