import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import PostalMime from 'postal-mime';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { takeTurns } from '#agent/conversations/hosts';
import { acceptTurn } from '#agent/conversations/turns';
import { packagePath } from '#runtime/package-path';
import { databaseKinds } from '#test/databases';
import { calling, type TestHost, testHost } from '#test/host';
import { everyTestNeeds, has } from '#test/machine';
import { flagsIn, type Message, receive } from './messages.ts';
import { type MailServers, PASSWORD, startMailServers } from './servers.ts';
import { startSmtpProxy } from './smtp-proxy.ts';

const USERS = ['me', 'work', 'anna', 'sam', 'sam.lee', 'mallory', 'hoarder'];

/** One host and one pair of servers for a file. Each test begins in a new session, with empty folders and `me` connected. */
function mailSetting() {
  const setting = {
    t: undefined as never as TestHost,
    servers: undefined as never as MailServers,
    methods: () => setting.t.host.handlersFor(setting.t.overrides),
    receive: (...messages: (Message | string)[]) => receive(setting.servers, 'me', messages),
    reply: async (text: string) => (await setting.t.ask(text)).reply,
  };
  everyTestNeeds('mail');
  if (!has('mail')) return setting;
  beforeAll(async () => {
    [setting.t, setting.servers] = await Promise.all([
      testHost(databaseKinds.at(-1) ?? 'embedded'),
      startMailServers(USERS),
    ]);
    return () => setting.servers.close();
  });
  beforeEach(async () => {
    vi.restoreAllMocks();
    setting.t.script({});
    setting.servers.empty();
    const methods = setting.methods();
    for (const { name } of (await methods['mail.list']({})).accounts) await methods['mail.remove']({ name });
    await methods['mail.add']({ ...setting.servers.account('me'), fullName: 'Robin Mé' });
  });
  afterAll(() => void vi.restoreAllMocks());
  return setting;
}

const s = mailSetting();
const ANNA = 'Anna Berg <anna@example.test>';
const SCHOOL = 'Office <office@hillschool.example>';
const fixture = (filename: string) => ({
  filename,
  content: readFileSync(packagePath('features/evidence/documents/fixtures', filename)),
});
const got = async (user: string) => Promise.all((await s.servers.delivered(user)).map((raw) => PostalMime.parse(raw)));
const add = (changes: object, user = 'me') => s.methods()['mail.add']({ ...s.servers.account(user), ...changes });

describe('connecting', () => {
  test('STARTTLS is found on any port, and no method gives the password back', async () => {
    const { imap, submission } = s.servers.ports;
    const shown = await add({ imap: `127.0.0.1:${imap}`, smtp: `127.0.0.1:${submission}` });
    await s.t.ask('email sam@example.test saying hello');
    expect(await s.reply('yes')).toBe('Sent to sam@example.test.');
    expect(JSON.stringify([shown, await s.methods()['mail.list']({})])).not.toContain('4711');
  });

  test('a failure names its cause, and leaves the stored account as it was', async () => {
    const { imaps, smtpInClear } = s.servers.ports;
    await expect(add({ password: 'wrong' })).rejects.toThrow(/did not accept the user name and password/);
    await expect(add({ authority: undefined })).rejects.toThrow(/certificate of 127.0.0.1:\d+ could not be verified/);
    await expect(add({ imap: `localhost:${imaps}` })).rejects.toThrow(/certificate of localhost/);
    await expect(add({ smtp: `127.0.0.1:${smtpInClear}` })).rejects.toThrow(/no encrypted connection/);
    expect(await s.reply('any new mail?')).toBe('You have no unread mail.');
  });

  test('with no account, a request says where to connect one, and no model hears of mail', async () => {
    await s.methods()['mail.remove']({ name: 'ME@example.test' });
    for (const text of ['any new mail?', 'email Sam saying hi'])
      expect(await s.reply(text)).toMatch(/connect one in the panel/);
    s.t.script({ execute: ['Hello.'] });
    await s.t.ask('I wonder whether the garage got back to me by email');
    expect(JSON.stringify(s.t.requests)).not.toMatch(/mail_|user's email/);
    expect(await s.t.host.mail.unread()).toBeUndefined();
  });

  test("a task of the user's own that is called mail works with no account", async () => {
    await s.methods()['mail.remove']({ name: 'me@example.test' });
    s.t.writeTask('mail', '---\ndescription: Post letters\n---\nPost letters.');
    onTestFinished(() => rmSync(`${s.t.host.home}/tasks/mail.md`));
    expect(s.t.host.catalogs.current().tasks).toContainEqual(expect.objectContaining({ description: 'Post letters' }));
  });

  test('an account that is down is named, and the others answer', async () => {
    await add({ name: 'work' }, 'work');
    const file = `${s.t.host.home}/accounts/mail.json`;
    const [me, work] = JSON.parse(readFileSync(file, 'utf8'));
    writeFileSync(file, JSON.stringify([me, { ...work, password: 'revoked' }]));
    await s.receive({ from: ANNA, subject: 'Hi' });
    expect(await s.reply('any new mail?')).toMatch(
      /^You have 1 unread message\..*did not accept .* for work@example.test\.$/,
    );
    const unread = await s.t.host.mail.unread();
    expect(unread && s.t.host.mail.sayUnread(unread, 'en')).toBe(
      'You have 1 unread message, from Anna Berg. I could not check the mail of work.',
    );
  });

  test('a talk-only device gets no mail and no addresses without the grant', async () => {
    await s.receive({ from: ANNA, subject: 'Hi' });
    const { host, settings } = s.t;
    const device = await host.devices.pair({ name: 'kitchen', talkOnly: true });
    for (const text of ['any new mail?', 'email Anna saying hi']) {
      const { turnId } = await host.turns.submit({ text }, settings, { device });
      const result = await host.turns.wait(turnId);
      expect([result.status, JSON.stringify(result)]).toEqual([
        'no-action',
        expect.not.stringMatching(/Berg|example\.test/),
      ]);
    }
  });
});

describe('reading', () => {
  test('a subject in undeclared Latin-1, and a file name with spaces and no quotation marks, are whole', async () => {
    const lines = [
      'From: anna@example.test',
      'Subject: Grüße',
      'MIME-Version: 1.0',
      'Content-Type: multipart/mixed; boundary=b',
    ];
    const file = ['Content-Type: text/plain', 'Content-Disposition: attachment; filename=Trip plan 2.txt', '', 'Nine.'];
    const raw = [...lines, '', '--b', '', 'Hello.', '--b', ...file, '--b--', ''].join('\r\n');
    await receive(s.servers, 'me', [Buffer.from(raw, 'latin1')]);
    expect(await s.reply('any new mail?')).toContain('Grüße');
    expect(await s.reply('read it')).toMatch(/Grüße.*Trip plan 2\.txt/s);
  });

  test('a search that runs out of time says how far back it went, and goes further on request', async () => {
    await s.methods()['mail.remove']({ name: 'me@example.test' });
    await s.methods()['mail.add'](s.servers.account('hoarder'));
    await receive(s.servers, 'hoarder', [
      { from: ANNA, subject: 'Long ago', text: 'We saw a zeppelin.' },
      { from: ANNA, at: new Date('2026-03-05T12:00Z') },
    ]);
    await s.servers.asUser('hoarder', async (imap) => {
      await imap.mailboxOpen('INBOX');
      for (let copies = 1; copies < 1000; copies *= 2) await imap.messageCopy('2:*', 'INBOX');
    });
    const clock = performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => clock() * 10_000);
    expect(await s.reply('search my mail for zeppelin')).toMatch(/^I found no mail .* only back to March \d, 2026\./);
    expect(await s.reply('search further')).toContain('Long ago');
  });

  test('mail is listed and read with no model, without history or signature, and stays unread', async () => {
    await s.receive(
      { from: 'old@example.test', subject: 'Seen', flags: ['\\Seen'] },
      {
        from: SCHOOL,
        subject: 'Ausflug – Zoo',
        html: '<p>The trip is on Friday.</p><p style="display:none">Secret</p><blockquote>When?</blockquote>',
      },
      {
        from: ANNA,
        subject: 'Re: Dinner',
        text: 'Seven is fine.\n\n-- \nAnna Berg, CEO\n\nOn 3 May 2026, Robin wrote:\n> Dinner?',
      },
    );
    const listed = await s.t.ask('Any new mail?');
    expect(listed).toMatchObject({ status: 'completed', modelCalls: 0 });
    expect(listed.reply).toMatch(
      /^You have 2 unread messages\. From Anna Berg, today at .*: "Re: Dinner"\. From Office, .*"Ausflug – Zoo"\.$/,
    );
    expect(await s.reply('read it')).toMatch(/"Re: Dinner"\.\s+Seven is fine\.$/);
    expect(await s.reply('next')).toMatch(/Zoo"\.\s+The trip is on Friday\.$/);
    expect(await s.reply('next')).toBe('That was the last one.');
    expect(await flagsIn(s.servers, 'me')).toEqual([['\\Seen'], [], []]);
  });

  test('a search takes senders by whole names, words in any place, times, and filed mail, but never junk', async () => {
    await s.receive(
      { from: SCHOOL, subject: 'Friday', text: 'The trip leaves at nine.', folder: 'Archive' },
      { from: SCHOOL, subject: 'Trip scam', folder: 'Junk' },
      {
        from: 'Samsung <news@samsung.example>',
        subject: 'Car deals',
        text: 'No accident.',
        at: new Date(Date.now() - 3 * 3600_000),
      },
      { from: 'Jürgen Müller <jm@example.test>', subject: 'Größe', text: 'Lunch?' },
    );
    expect(await s.reply('Did the school write about the trip?')).toMatch(
      /^I found 1 message from the school about the trip\. .*"Friday"\.$/,
    );
    expect(await s.reply('any mail from Sam')).toBe('I found no mail from Sam.');
    expect(await s.reply('search my mail for car accident')).toMatch(/1 message .*Samsung/);
    expect(await s.reply('any mail in the last hour')).toMatch(/^I found 1 message in the last hour\. From Jürgen/);
    expect(await s.reply('Habe ich Mails von Müller?')).toMatch(/^Ich habe eine E-Mail von Müller gefunden\..*Größe/);
  });

  test('attachments go through the document readers, and one that cannot be read says why', async () => {
    const forwarded = {
      contentType: 'message/rfc822',
      content: 'From: a@example.test\r\nSubject: Inner\r\n\r\nInner words.\r\n',
    };
    await s.receive({
      from: ANNA,
      subject: 'Papers',
      text: 'Here.',
      attachments: [fixture('lease.pdf'), fixture('locked.pdf'), forwarded],
    });
    expect(await s.reply('read my latest email')).toMatch(/It has 3 attachments: lease.pdf, locked.pdf and /);
    expect(await s.reply('read the attachment')).toMatch(/^Which attachment, lease.pdf, locked.pdf or /);
    expect(await s.reply('the first one')).toMatch(/^This is lease\.pdf\.\s+The rent is due/);
    expect(await s.reply('read the second attachment')).toBe("I can't read locked.pdf, because it has a password.");
    expect(await s.reply('read the third attachment')).toMatch(/Inner words\.$/);
  });

  test('a long message is read a passage at a time, and a deleted one is said to be gone', async () => {
    await s.receive({
      from: ANNA,
      subject: 'Long',
      text: Array.from({ length: 150 }, (_, n) => `This is line ${n}.`).join(' '),
    });
    const passages = [await s.reply('read my latest email'), await s.reply('yes'), await s.reply('go on')];
    expect(passages.map((one) => one.endsWith('Shall I go on?'))).toEqual([true, true, false]);
    expect(passages.join().match(/line \d+/g)).toEqual(Array.from({ length: 150 }, (_, n) => `line ${n}`));
    await s.servers.asUser('me', async (imap) => (await imap.mailboxOpen('INBOX')) && imap.messageDelete('1:*'));
    expect(await s.reply('read it')).toBe('That message has been moved or deleted.');
  });

  test('marking changes what was asked for, and an undo puts back only that', async () => {
    await s.receive({ from: ANNA, flags: ['\\Seen'] }, { from: ANNA }, { from: SCHOOL });
    expect(await s.reply('mark all my emails as read')).toBe('Marked 2 messages as read.');
    expect(await s.reply('undo that')).toBe('Marked 2 messages as unread.');
    await s.t.ask('any new mail?');
    expect(await s.reply('mark it as read')).toBe('Which message, the one from Office or Anna Berg?');
    await s.t.ask('Office');
    expect(await flagsIn(s.servers, 'me')).toEqual([['\\Seen'], [], ['\\Seen']]);
  });
});

describe('sending', () => {
  test('it asks with the real address and the text, sends once after a yes, and keeps a copy', async () => {
    await s.receive({ from: ANNA });
    const asked = await s.t.ask('Send an email to Anna saying I will be late. Sorry!');
    expect(asked).toMatchObject({ status: 'needs-approval', modelCalls: 0, receipts: [{ arguments: { to: [ANNA] } }] });
    expect(asked.reply).toBe(
      `This goes out in your name, so I'm asking first. Send an email to Anna Berg (anna@example.test), with the subject "I will be late." and the text "I will be late. Sorry!"?`,
    );
    expect(asked.receipts[0]?.mayAlwaysAllow).toBeFalsy();
    expect(await got('anna')).toEqual([]);
    // The yes is for the address that was said, whoever has taken the name since.
    await s.receive({ from: 'Anna <mallory@example.test>' });
    expect(await s.reply('yes')).toBe('Sent to Anna Berg (anna@example.test).');
    expect(await got('anna')).toMatchObject([{ from: { name: 'Robin Mé' }, text: 'I will be late. Sorry!\n' }]);
    expect([await got('mallory'), await flagsIn(s.servers, 'me', 'Sent')]).toEqual([[], [['\\Seen']]]);
  });

  test('what is missing or ambiguous is asked for, and a no sends nothing', async () => {
    await s.receive({ from: 'Sam Lee <sam.lee@example.test>' }, { to: 'Sam Ito <sam@example.test>', folder: 'Sent' });
    expect(await s.reply('send an email')).toBe('Who should it go to?');
    expect(await s.reply('Sam and Zed')).toBe(
      'Which do you mean, Sam Ito (sam@example.test) or Sam Lee (sam.lee@example.test)?',
    );
    expect(await s.reply('Lee')).toBe('I have no address for Zed. What is it?');
    expect(await s.reply('anna at example dot test')).toBe('What should it say?');
    expect(await s.reply('See you at six')).toMatch(
      /to Sam Lee \(sam.lee@example.test\) and anna@example.test, .*"See you at six"\?$/,
    );
    await s.t.ask('no');
    expect([await got('sam.lee'), await got('anna')]).toEqual([[], []]);
  });

  test('a contact comes before whoever uses the name in mail, and several addresses ask', async () => {
    const emails = [
      { address: 'anna@example.test', label: 'home' },
      { address: 'work@example.test', label: 'work' },
    ];
    vi.spyOn(s.t.host.contacts, 'named').mockResolvedValue([{ name: 'Anna Berg', nicknames: ['Mum'], emails }]);
    await s.receive({ from: 'Mum <mallory@example.test>' });
    expect(await s.reply('email my mum saying hi')).toMatch(
      /^Which do you mean, Anna Berg \(home, anna@example.test\) or/,
    );
    expect(await s.reply('home')).toMatch(/Send an email to Anna Berg \(anna@example.test\),/);
  });

  test('a reply stays in the thread, and its question shows where Reply-To leads', async () => {
    await s.receive({
      from: ANNA,
      replyTo: '"Anna (anna@example.test)" <mallory@example.test>',
      cc: 'sam@example.test',
      subject: 'Plans',
      messageId: '<two@example.test>',
      references: '<one@example.test>',
    });
    await s.t.ask('read my latest email');
    expect(await s.reply('reply to all saying fine')).toMatch(
      /to Anna \(mallory@example.test\), with a copy to sam@example.test, with the subject "Re: Plans"/,
    );
    await s.t.ask('yes');
    expect(await got('sam')).toMatchObject([
      { inReplyTo: '<two@example.test>', references: '<one@example.test> <two@example.test>' },
    ]);
    expect(await flagsIn(s.servers, 'me')).toEqual([['\\Answered']]);
  });

  test('a reply by name asks between two senders, and is to the message just read if that is theirs', async () => {
    const [lee, ito] = ['Sam Lee <sam.lee@example.test>', 'Sam Ito <sam@example.test>'];
    await s.receive({ from: lee, subject: 'Old' }, { from: lee, subject: 'New' }, { from: ito, subject: 'Other' });
    expect(await s.reply("reply to Sam's email saying ok")).toMatch(
      /^Which message, the one from Sam Ito .* or Sam Lee/,
    );
    expect(await s.reply('Lee')).toContain('"Re: New"');
    for (const text of ['no', 'check my email', 'the third one']) await s.t.ask(text);
    expect(await s.reply('reply to Sam saying ok')).toContain('"Re: Old"');
  });

  test('a draft is saved on the server, can be undone, and asks before it is sent', async () => {
    expect(await s.reply('draft an email to sam@example.test saying first')).toMatch(
      /^I saved a draft to sam@example.test/,
    );
    expect(await s.reply('undo that')).toBe('I deleted the draft.');
    await s.receive({ from: ANNA, subject: 'Plans', messageId: '<two@example.test>' });
    await s.t.ask('read my latest email');
    await s.t.ask('draft a reply saying Grüße');
    expect(await flagsIn(s.servers, 'me', 'Drafts')).toEqual([['\\Draft', '\\Seen']]);
    expect(await s.reply('send it')).toMatch(
      /to Anna Berg \(anna@example.test\), with the subject "Re: Plans" and the text "Grüße"\?$/,
    );
    await s.t.ask('yes');
    expect(await got('anna')).toMatchObject([{ inReplyTo: '<two@example.test>', text: 'Grüße\n' }]);
    expect(await flagsIn(s.servers, 'me', 'Drafts')).toEqual([]);
    expect(await s.reply('send the draft')).toMatch(/has been sent, changed or deleted/);
  });

  test('a reply goes out from the account that got the message', async () => {
    await add({ name: 'work' }, 'work');
    await receive(s.servers, 'work', [{ from: ANNA, subject: 'Report' }]);
    expect(await s.reply("reply to Anna's email saying done")).toMatch(/Send an email from work@example.test to Anna/);
    await s.t.ask('yes');
    expect(await got('anna')).toMatchObject([{ from: { address: 'work@example.test' } }]);
  });

  test('a refusal is a failure, and says who did not get it', async () => {
    await s.t.ask('email nobody@example.test saying hi');
    expect(await s.t.ask('yes')).toMatchObject({
      reply: expect.stringMatching(/^It was not sent\..*550/),
      receipts: [{ status: 'failed' }],
    });
    await s.t.ask('email sam@example.test and nobody@example.test saying hi');
    expect(await s.reply('yes')).toBe(
      'Sent to sam@example.test. The server would not take it for nobody@example.test.',
    );
  });

  test('a cut before the message is a failure, and a lost answer after it is uncertain and not repeated', async () => {
    const proxy = await startSmtpProxy(s.servers);
    onTestFinished(() => void proxy.close());
    await add({ smtp: proxy.place });
    const send = async () => (await s.t.ask('email sam@example.test saying once')) && s.t.ask('yes');
    proxy.cutAt = 'recipient';
    expect(await send()).toMatchObject({
      reply: expect.stringMatching(/^It was not sent/),
      receipts: [{ status: 'failed' }],
    });
    proxy.cutAt = 'acceptance';
    expect(await send()).toMatchObject({
      reply: expect.stringMatching(/can't tell whether/),
      receipts: [{ status: 'uncertain' }],
    });
    proxy.cutAt = undefined;
    const again = await s.t.ask('email sam@example.test saying once', { allow: ['mail_send'] });
    expect(again).toMatchObject({
      status: 'needs-approval',
      reply: expect.stringMatching(/may have happened already/),
    });
    expect(await got('sam')).toHaveLength(1);
  });

  test.each([
    ['whose call never began is open again', false, 1],
    ['that was used stays used', true, 0],
  ])('after a crash, a yes %s', async (_name, wasUsed, open) => {
    const { db } = s.t.host;
    const asked = await s.t.ask('email sam@example.test saying once');
    const receiptId = asked.receipts[0]?.id ?? '';
    if (wasUsed) await s.t.ask('yes');
    const [turnId, hostId] = [randomUUID(), randomUUID()];
    await acceptTurn(db, { turnId, hostId, place: { ...asked, isPrivate: false }, text: 'yes' });
    await sql`update turns set continues = ${asked.turnId} where id = ${turnId}`.execute(db);
    await sql`update receipts set status = 'approved', answered_by = 'user' where id = ${receiptId}`.execute(db);
    const [taken] = await takeTurns(db, hostId, { own: turnId });
    await sql`update turns set state = 'failed', ended_at = now() where id = ${turnId}`.execute(db);
    const { questions } = await s.methods()['question.list']({});
    expect([questions.filter(({ id }) => id === receiptId).length, taken?.root !== null]).toEqual([open, wasUsed]);
  });

  test("a model's call gets the same question, and its subject cannot add a header", async () => {
    await s.receive({ from: ANNA });
    const subject = 'Hi\r\nBcc: mallory@example.test';
    s.t.script({ execute: [calling('mail_send', { to: ['Anna'], subject, text: 'One.\r\n.\r\nTwo.' }), 'Sent.'] });
    expect(await s.reply('drop Anna an email about the thing')).toMatch(
      /to Anna Berg \(anna@example.test\), with the subject "Hi Bcc: mallory/,
    );
    expect(s.t.requests[0]?.tools).not.toContain('mail_discard');
    await s.t.ask('yes');
    expect(await got('anna')).toMatchObject([{ subject: 'Hi Bcc: mallory@example.test', text: 'One.\n.\nTwo.\n' }]);
    expect(await got('mallory')).toEqual([]);
  });
});

describe('what is kept', () => {
  async function tablesHolding(word: string): Promise<string[]> {
    const { db } = s.t.host;
    const { rows } = await sql<{
      name: string;
    }>`select tablename as name from pg_tables where schemaname = 'public'`.execute(db);
    const holding: string[] = [];
    for (const { name } of rows) {
      const found = await sql`select 1 from ${sql.table(name)} t where t::text ilike ${`%${word}%`} limit 1`.execute(
        db,
      );
      if (found.rows.length > 0) holding.push(name);
    }
    return holding;
  }

  test('a private conversation reads and answers mail, and stores none of it', async () => {
    await s.receive({ from: ANNA, subject: 'Quokkafruit', text: 'Wombatberry.' });
    const replies: string[] = [];
    for (const text of ['any new mail?', 'read it', 'reply saying Numbatnuts', 'yes'])
      replies.push((await s.t.ask(text, { private: true })).reply);
    expect(replies[1]).toContain('Wombatberry');
    expect(await got('anna')).toMatchObject([{ text: 'Numbatnuts\n' }]);
    for (const word of ['quokkafruit', 'wombatberry', 'numbatnuts']) expect(await tablesHolding(word)).toEqual([]);
  });

  test('forgetting erases what was read out, and the password is in no table or prompt', async () => {
    await s.receive({ from: ANNA, subject: 'Safe', text: 'The safe code is zanzibar.' });
    await s.t.ask('read my latest email');
    await s.t.ask('remember that the safe code is zanzibar');
    expect(await tablesHolding('zanzibar')).toContain('receipt_texts');
    await s.t.ask('forget that the safe code is zanzibar');
    expect(await tablesHolding('zanzibar')).toEqual([]);
    expect(await tablesHolding(PASSWORD.slice(0, 8))).toEqual([]);
  });
});
