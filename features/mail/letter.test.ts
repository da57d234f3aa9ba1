import fc from 'fast-check';
import PostalMime from 'postal-mime';
import { expect, test } from 'vitest';
import { plain } from '#language/sentence';
import { personOf, readPerson, validAddress, writePerson } from './addresses.ts';
import { accountFrom } from './connect.ts';
import { MailFailure } from './failures.ts';
import { compose, threadOf } from './letter.ts';
import { periodOf } from './period.ts';

const PIECES = [
  '\r\n',
  '\n',
  'Bcc: x@evil.example',
  '"',
  '<x@evil.example>',
  ',',
  '=?utf-8?Q?a=0D=0Ab?=',
  'é',
  '😀',
  '\u202e',
  '\0',
  ' ',
  '.',
  'word',
  '＠',
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));
const account = accountFrom({ address: 'me@example.test', password: 'p', imap: 'imap.test', smtp: 'smtp.test:587' });

test('no name, subject or thread id becomes a header or a recipient', async () => {
  await fc.assert(
    fc.asyncProperty(hostile, hostile, hostile, async (name, words, id) => {
      const to = writePerson(personOf({ name, address: 'sam@example.test' }) ?? { name: '', address: '' });
      const subject = plain(`a${words}`, 200);
      const made = await compose(account, { account: '', to: [to], subject, text: words, thread: [id] });
      const read = await PostalMime.parse(made.raw);
      expect(writePerson(readPerson(to) ?? { name: '', address: '' })).toBe(to);
      expect([made.to, read.to?.map(({ address }) => address)]).toEqual([['sam@example.test'], ['sam@example.test']]);
      expect([read.subject, read.bcc, read.to?.[0]?.name.includes('@')]).toEqual([subject, undefined, false]);
    }),
    { seed: 1 },
  );
});

test('an address is one address, and a look-alike domain shows', () => {
  for (const text of ['a@b.example, c@d.example', 'a b@c.example', '"a"@b.example', 'a@b', 'a@b.example\r\nDATA'])
    expect(validAddress(text)).toBeUndefined();
  expect(validAddress("O'Neil+x@exаmple.com")).toBe("O'Neil+x@xn--exmple-4nf.com");
});

test('a long thread keeps its first and its latest ids', () => {
  const ids = Array.from({ length: 40 }, (_, n) => `<${n}@x>`);
  expect(threadOf(`References: ${ids.join('\r\n ')}`, '<39@x>')).toEqual([ids[0], ...ids.slice(-19)]);
});

test('a known provider needs no servers, and one that allows only OAuth is refused before any connection', () => {
  expect(accountFrom({ address: 'a@icloud.com', password: 'ab cd' })).toMatchObject({
    password: 'abcd',
    imap: { host: 'imap.mail.me.com', port: 993, startTls: false },
    smtp: { host: 'smtp.mail.me.com', port: 587, startTls: true },
  });
  expect(() => accountFrom({ address: 'a@hotmail.co.uk', password: 'p' })).toThrow(/Outlook allows only OAuth/);
  expect(() => accountFrom({ address: 'a@firm.example', password: 'p', imap: 'outlook.office365.com' })).toThrow(
    /only OAuth/,
  );
  expect(() => accountFrom({ address: 'a@firm.example', password: 'p' })).toThrow(/Give its IMAP and SMTP servers/);
});

test.each([
  [
    { authenticationFailed: true, response: '1 NO [ALERT] Application-specific password required' },
    /needs an app password/,
  ],
  [
    { code: 'EAUTH', response: '535 5.7.139 Authentication unsuccessful, basic authentication is disabled.' },
    /only OAuth/,
  ],
  [{ authenticationFailed: true, message: 'Login is disabled' }, /only OAuth/],
  [{ authenticationFailed: true, serverResponseCode: 'UNAVAILABLE' }, /Try again later/],
  [
    { code: 'EAUTH', response: '535 hunter2 is wrong' },
    /^imap.test:993 did not accept the user name and password for me@example.test\.$/,
  ],
  [{ code: 'ENOTFOUND' }, /could not find/],
  [{ code: 'CONNECT_TIMEOUT' }, /did not answer in time/],
])('the cause of %j is named', (error, sentence) => {
  expect(new MailFailure(Object.assign(new Error(), error), account, 'imap').message).toMatch(sentence);
});

test.each([
  ['today', '2026-05-05T22:00Z'],
  ['since Monday', '2026-05-03T22:00Z'],
  ['since 5 pm', '2026-05-05T15:00Z'],
  ['since eight', '2026-05-06T06:00Z'],
  ['in the last hour', '2026-05-06T07:00Z'],
  ['seit gestern', '2026-05-04T22:00Z'],
])('"%s" starts at %s, on a Wednesday morning in Berlin', async (words, start) => {
  const period = await periodOf(words, {
    now: new Date('2026-05-06T08:00Z'),
    timeZone: 'Europe/Berlin',
    language: 'en',
  });
  const from = Date.parse(start);
  expect([period?.holds(new Date(from - 1000)), period?.holds(new Date(from))]).toEqual([false, true]);
  expect(Number(period?.start)).toBeLessThanOrEqual(from);
});
