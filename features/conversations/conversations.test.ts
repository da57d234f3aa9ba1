import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { languages } from '#language/files';
import { databaseKinds, testConversation, testDatabase } from '#test/databases';
import { everydaySpeaker, parseEveryday } from '#test/everyday';
import { conversationSentences } from './commands.ts';

describe.each(databaseKinds)('conversations on the %s database', (kind) => {
  let db;
  const current = () => db.selectFrom('conversations').selectAll().orderBy('activeAt', 'desc').executeTakeFirst();
  // The embedded database's clock counts whole milliseconds, and a test makes several requests in one.
  const pause = () => sql`update conversations set active_at = active_at - interval '1 second'`.execute(db);
  async function speaker() {
    await pause();
    const { id, sessionId } = await current();
    return everydaySpeaker(db, { sessionId, conversationId: id, timeZone: 'UTC' });
  }
  const say = async (request) => (await speaker()).say(request);
  async function talk(title, text) {
    const { id, sessionId } = await current();
    await db.updateTable('conversations').set({ title, head: 2 }).where('id', '=', id).execute();
    await db
      .insertInto('messages')
      .values({ id: randomUUID(), sessionId, conversationId: id, role: 'user', text })
      .execute();
    return id;
  }

  beforeAll(async () => {
    db = await testDatabase(kind);
  });
  beforeEach(async () => {
    await pause();
    await testConversation(db);
  });

  it.each(languages())('has well-formed %s templates', (language) => {
    expect(() => conversationSentences.grammar.check(language)).not.toThrow();
  });

  it.each([
    [
      'conversation_new',
      {},
      'new chat|Fang ein neues Gespräch an|Empecemos una conversación nueva|Nouvelle conversation',
    ],
    [
      'conversation_new',
      { session: 'Ana' },
      'start a session called Ana|starte eine Sitzung namens Ana|crea una sesión llamada Ana|crée une session appelée Ana',
    ],
    [
      'conversation_back',
      {},
      'switch to the previous conversation|Zurück zum letzten Chat, bitte|vuelve a la conversación de antes|reprends la dernière discussion',
    ],
    [
      'conversation_switch',
      { topic: 'Rom' },
      'open our chat about Rom|Kannst du zum Gespräch über Rom wechseln?|retoma la charla sobre Rom|retourne à la conversation au sujet de Rom',
    ],
    [
      'session_switch',
      { name: 'Uni' },
      'go to the session called Uni|Wechsle zur Uni-Sitzung|cambia a la sesión de Uni|passe à la session Uni',
    ],
  ])('reads %s %j in each language', async (tool, input, requests) => {
    const { sessionId } = await current();
    for (const request of requests.split('|'))
      expect(await parseEveryday(request, { db, sessionId }), request).toEqual({ calls: [{ tool, arguments: input }] });
  });

  it.each([
    'open the chat about taxes and summarise it',
    "don't start a new conversation",
    'switch to the previous session',
    'Starte kein neues Gespräch',
    'no abras la conversación sobre Roma',
  ])('leaves "%s" to a model', async (request) => {
    expect(await say(request)).toBeUndefined();
  });

  it('starts a new one and goes back', async () => {
    const first = await talk('Hello there.', 'Hello there.');
    const { data } = await (await speaker()).use('conversation_new', { session: null });
    expect(await current()).toMatchObject({ id: data.conversationId, sessionId: data.sessionId, title: null });
    expect(await say('Go back to the previous conversation.')).toBe('Back to "Hello there".');
    expect((await current()).id).toBe(first);
  });

  it('finds one by its title before one that only mentions the topic', async () => {
    const garden = await talk('Planning the garden', 'Which roses like shade?');
    await say('new chat');
    const taxes = await talk('Tax return', 'Is a garden office deductible?');
    await say("Let's start a new conversation");
    await say('switch to the conversation about gardens');
    expect((await current()).id).toBe(garden);
    expect(await say('switch to the garden conversation')).toBe("We're in that conversation now.");
    await say('go back to our chat about the office');
    expect((await current()).id).toBe(taxes);
    expect(await say('switch to the conversation about whales')).toMatch(/can't find/);
    expect((await current()).id).toBe(taxes);
  });

  it.each([
    ['Unser Garten', 'Geh zurück zum Gespräch über die Gärten', 'Zurück zu „Unser Garten“.'],
    ['El huerto', 'Vuelve a la conversación sobre los huertos', 'Volvemos a «El huerto».'],
    ['Les chevaux', 'Reviens à la conversation sur le cheval', 'Retour à « Les chevaux ».'],
  ])('finds "%s" by the stems of its language, and answers in it', async (title, request, reply) => {
    await talk(title, title);
    await say('new chat');
    expect(await say(request)).toBe(reply);
  });

  it('matches a session without regard to case, and makes one only when told to', async () => {
    expect(await say('switch to the thesis session')).toMatch(/no session called thesis/);
    await say('Start a session called Thesis.');
    const inThesis = await current();
    await say('start a new session called work');
    expect(await say('switch to the THESIS session')).toBe('Switched to the Thesis session.');
    expect((await current()).id).toBe(inThesis.id);
    await say('start a session called thesis');
    expect((await current()).sessionId).toBe(inThesis.sessionId);
  });
});
