import { describe, expect, test } from 'vitest';
import type { Pending } from '#agent/index';
import { understanding } from '#agent/sentences/understand';
import { mailSentences } from './commands.ts';
import { grammar } from './grammar.ts';

async function understood(
  text: string,
  { after = '', pending, isLeft = false }: { after?: string; pending?: Pending; isLeft?: boolean } = {},
) {
  const understand = understanding([mailSentences(() => isLeft)], { allows: () => true, rulesOf: () => ({}) });
  const previous = { request: '', reply: '', calls: after ? [{ tool: after, arguments: {} }] : [], pending };
  const command = await understand(text, { previous, language: 'en', now: new Date(), timeZone: 'UTC' } as never);
  return command && 'calls' in command
    ? [command.calls[0]?.tool.replace('mail_', ''), command.calls[0]?.arguments]
    : command;
}

const unread = { unread: true };

test.each(['en', 'de', 'es', 'fr'])('the templates in %s are sound', (language) => {
  expect(() => grammar.check(language)).not.toThrow();
});

test.each([
  ['Any new mail?', 'check', unread],
  ['do I have any unread emails from John Smith', 'check', { ...unread, from: 'John Smith' }],
  ['Did the school write about the trip?', 'check', { from: 'the school', about: 'the trip' }],
  ['did I get any emails from Sam today', 'check', { from: 'Sam', when: 'today' }],
  ['have I received any email since five pm', 'check', { when: 'since five pm' }],
  ['any emails in the last ten minutes', 'check', { when: 'in the last ten minutes' }],
  ['any mail from Sam since Monday?', 'check', { from: 'Sam', when: 'since Monday' }],
  ['check my email', 'check', {}],
  ['search my mail for boiler invoice', 'check', { about: 'boiler invoice' }],
  ['any mail from anna@example.com', 'check', { from: 'anna@example.com' }],
  ['read my latest email', 'read', { latest: true }],
  ["open Terry's email", 'read', { from: 'Terry' }],
  ['read the email from the bank', 'read', { from: 'the bank' }],
  ['mark all my emails as read', 'mark', { as: 'read', all: true }],
  ["what's Tom's email address", 'address', { name: 'Tom' }],
  ['send an email', 'send', {}],
  ['email Sam saying please call me, thanks!', 'send', { to: ['Sam'], text: 'please call me, thanks!' }],
  ['Email Sam: "Are you in?"', 'send', { to: ['Sam'], text: 'Are you in?' }],
  ['send an email to Sam, Jo and my boss saying that I quit', 'send', { to: ['Sam', 'Jo', 'my boss'], text: 'I quit' }],
  ['send an email to jack at mail dot com', 'send', { to: ['jack@mail.com'] }],
  [
    'email a.b@example.com with the subject Rent saying $5 is due',
    'send',
    { to: ['a.b@example.com'], subject: 'Rent', text: '$5 is due' },
  ],
  ['draft an email to Anna saying hi', 'draft', { to: ['Anna'], text: 'hi' }],
  ["reply to Jean's email saying yes", 'reply', { from: 'Jean', text: 'yes' }],
  ['Habe ich neue E-Mails?', 'check', unread],
  ['Hat die Schule wegen des Ausflugs geschrieben?', 'check', { from: 'die Schule', about: 'des Ausflugs' }],
  ['Habe ich heute Mails von Anna bekommen?', 'check', { when: 'heute', from: 'Anna' }],
  ['Lies mir die letzte Mail vor', 'read', { latest: true }],
  ['Schreib eine E-Mail an Anna: Ich komme später.', 'send', { to: ['Anna'], text: 'Ich komme später.' }],
  ['Schick Anna eine Mail mit dem Text bis morgen', 'send', { to: ['Anna'], text: 'bis morgen' }],
  ['¿Tengo correos nuevos?', 'check', unread],
  ['¿Ha escrito el colegio sobre la excursión?', 'check', { from: 'el colegio', about: 'la excursión' }],
  ['Léeme el último correo', 'read', { latest: true }],
  ['Envía un correo a Marta diciendo que llego tarde', 'send', { to: ['Marta'], text: 'llego tarde' }],
  ['Envía un correo a Marta: ¿vienes?', 'send', { to: ['Marta'], text: '¿vienes?' }],
  ["Est-ce que j'ai de nouveaux mails ?", 'check', unread],
  ["Est-ce que l'école a écrit au sujet du voyage ?", 'check', { from: "l'école", about: 'voyage' }],
  ['Lis-moi le dernier mail de Paul', 'read', { latest: true, from: 'Paul' }],
  ["Envoie un mail à Paul pour dire que j'arrive", 'send', { to: ['Paul'], text: "j'arrive" }],
])('%s', async (text, tool, input) => {
  expect(await understood(text)).toEqual([tool, input]);
});

describe.each([
  ['read it', 'read', {}],
  ['the second one', 'read', { number: 2 }],
  ['read the next one', 'read', { step: 1 }],
  ['read the attachment', 'read', { attachment: true }],
  ['go on', 'read', { passage: 2 }],
  ['mark it as unread', 'mark', { as: 'unread' }],
  ['reply with thanks', 'reply', { text: 'thanks' }],
  ['reply to all saying that I can come', 'reply', { all: true, text: 'I can come' }],
  ['draft a reply saying no', 'draft', { reply: true, text: 'no' }],
  ['What did Tom want?', 'read', { from: 'Tom' }],
  ['read me the one from the school', 'read', { from: 'the school' }],
  ["Tell him I'll bring coffee", 'reply', { text: "I'll bring coffee" }],
  ['let them know that we are in', 'reply', { text: 'we are in' }],
  ['Was wollte Anna?', 'read', { from: 'Anna' }],
  ['Sag ihr: Passt mir gut', 'reply', { text: 'Passt mir gut' }],
  ['¿Qué quería Marta?', 'read', { from: 'Marta' }],
  ['Dile que allí estaré', 'reply', { text: 'allí estaré' }],
  ['Que voulait Léa ?', 'read', { from: 'Léa' }],
  ['Dis-lui que je viens', 'reply', { text: 'je viens' }],
  ['Lies sie vor', 'read', {}],
  ['Antworte: Passt mir gut', 'reply', { text: 'Passt mir gut' }],
  ['Léelo', 'read', {}],
  ['Responde que allí estaré', 'reply', { text: 'allí estaré' }],
  ['Lis-le', 'read', {}],
  ['Réponds que je viens', 'reply', { text: 'je viens' }],
])('%s', (text, tool, input) => {
  test('is about mail only just after mail', async () => {
    expect(await understood(text, { after: 'mail_read' })).toEqual([tool, input]);
    expect(await understood(text, { after: 'list_read' })).toBeUndefined();
  });
});

test.each([
  'did Shakespeare write about love',
  "don't email Sam",
  'how do I send an email',
  'email etiquette',
  'email Sam and set a timer',
  'email Sam saying hi and remind me to ring him',
  'let me know when Casey emails me',
  'send an email to all of them',
  'Gibt es neue Nachrichten?',
  'send it',
])('"%s" is left to the model', async (text) => {
  expect(await understood(text)).toBeUndefined();
});

test.each(['what does my lease say', 'what did you say', 'tell him to call me', 'was will ich', 'que veut dire ça'])(
  '"%s" is left to the model even just after mail',
  async (text) => {
    expect(await understood(text, { after: 'mail_read' })).toBeUndefined();
  },
);

test('an answer fills in what was asked for', async () => {
  const pending = { tool: 'mail_send', arguments: { to: ['Sam', 'Jo'] } };
  expect(await understood('See you at six.', { pending: { ...pending, expects: 'mail_text' } })).toEqual([
    'send',
    { to: ['Sam', 'Jo'], text: 'See you at six.' },
  ]);
  const asked = { ...pending, expects: 'mail_address', state: { field: 'to', at: 1 } };
  expect(await understood("it's jo at example dot org", { pending: asked })).toEqual([
    'send',
    { to: ['Sam', 'jo@example.org'] },
  ]);
});

test('nothing is understood while mail is left to other tools', async () => {
  expect(await understood('any new mail', { isLeft: true })).toBeUndefined();
});
