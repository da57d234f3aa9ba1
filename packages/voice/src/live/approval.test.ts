import { describe, expect, test } from 'vitest';
import { deferred } from '#runtime/promises';
import { scriptedUser, WORD_MS } from '#test/live';
import { CONVERSATION_ID, scriptedAgent } from '#test/scripted-agent';

const QUESTION = 'Shall I save the note "now or never, go ahead"?';
const lengthMs = (text) => WORD_MS * text.split(' ').length;

/** A session in which `ask` has the agent put a question. A yes that got through would show as a request. */
function join(reply = QUESTION, fields = {}) {
  const question = { reply, status: 'needs-approval', receipts: [{ status: 'awaiting-approval' }], ...fields };
  const agent = scriptedAgent((text) => (text === 'Note it.' ? question : 'Saved.'));
  const user = scriptedUser(agent, { conversationId: CONVERSATION_ID });
  async function ask() {
    agent.type('Note it.');
    await user.pass(0);
  }
  return { agent, user, ask };
}

describe("the user's yes", () => {
  test.each([
    ['over the last word', -WORD_MS],
    ['at once', 0],
    ['after a while', 5000],
  ])('approves %s', async (_when, afterMs) => {
    const { user, ask } = join();
    await ask();
    await user.pass(lengthMs(QUESTION) + afterMs);
    await user.say('Yes.');
    expect(user.requests()).toEqual(['Yes.']);
  });

  test("approves in the question's own words, once they can no longer be an echo", async () => {
    const { user, ask } = join();
    await ask();
    await user.pass(lengthMs(QUESTION) + 2100);
    await user.say('Go ahead.');
    expect(user.requests()).toEqual(['Go ahead.']);
  });

  test('is ignored if it began before the question did, which is then asked', async () => {
    const { user, ask } = join();
    user.begin();
    await ask();
    await user.end('Yes, go ahead.');
    await user.until(() => user.hasSpoken(1));
    expect(user.requests()).toEqual([]);
  });

  test('is ignored early in the question', async () => {
    const { user, ask } = join();
    await ask();
    await user.pass(2 * WORD_MS);
    await user.say('Yes, do it.');
    await user.until(() => user.hasSpoken(1));
    expect(user.requests()).toEqual([]);
  });

  test('is ignored if the question was added to the reply while it was being said', async () => {
    const { agent, user } = join();
    const turn = { turnId: 'turn', conversationId: CONVERSATION_ID };
    agent.wait = () => new Promise(() => {});
    agent.emit({ type: 'turn.accepted', ...turn, text: 'Note it.' });
    agent.emit({ type: 'turn.text', ...turn, delta: 'I have found the right notebook.' });
    await user.pass(5 * WORD_MS);
    user.begin();
    agent.emit({ type: 'turn.receipt', ...turn, receipt: { status: 'awaiting-approval' } });
    agent.emit({ type: 'turn.text', ...turn, delta: ` ${QUESTION}` });
    await user.end('Yes.');
    expect(user.controls()).toEqual(['speech.pause', 'speech.resume']);
  });
});

describe("Sayso's own echo does not approve", () => {
  test.each([
    [QUESTION, 'Go ahead.'],
    ['Shall I send Sam "go ahead now"?', 'Go ahead now.'],
    ['Shall I reply "yes" to Sam today?', 'Yes.'],
  ])('of %s, at any lag up to 1.8 s', async (question, echo) => {
    const playedAtMs = lengthMs(question.slice(0, question.indexOf(echo.toLowerCase().slice(0, -1)))) - WORD_MS;
    for (let lagMs = 0; lagMs <= 1800; lagMs += 150) {
      const { user, ask } = join(question);
      await ask();
      await user.pass(playedAtMs + lagMs);
      await user.say(echo);
      expect(user.requests(), `at a lag of ${lagMs} ms`).toEqual([]);
    }
  });

  test('of the question whether to repeat a call whose outcome is uncertain', async () => {
    const question = 'Did it happen, did it not, or do you want another try?';
    const { agent, user, ask } = join(question, { status: 'incomplete', receipts: [{ status: 'uncertain' }] });
    agent.approves = (text) => text === 'Another try.';
    await ask();
    await user.pass(lengthMs(question));
    await user.say('Another try.');
    expect(user.requests()).toEqual([]);
  });

  test('when a busy host notices it late', async () => {
    const { user, ask } = join();
    await ask();
    await user.pass(lengthMs(QUESTION) + 4000);
    user.begin({ lateMs: 4000 });
    await user.end('Go ahead.');
    expect(user.requests()).toEqual([]);
  });

  test('when the next speech has begun', async () => {
    const { agent, user, ask } = join();
    await ask();
    agent.emit({ type: 'announcement', id: 'a', kind: 'background', conversationId: '', text: 'The backup is done.' });
    await user.pass(lengthMs(QUESTION) + 100);
    await user.say('Go ahead.');
    expect(user.requests()).toEqual([]);
  });

  test('when the question was silenced at its last word', async () => {
    const { user, ask } = join();
    await ask();
    await user.pass(lengthMs(QUESTION) - 100);
    user.session.hush();
    await user.say('Go ahead.');
    expect(user.requests()).toEqual([]);
  });

  test('when the question is spoken before its turn is stored', async () => {
    const stored = deferred();
    const { user, ask } = join(QUESTION, { stored: stored.promise });
    await ask();
    await user.pass(lengthMs(QUESTION));
    await user.say('Go ahead.');
    stored.resolve();
    await user.until(() => user.hasSpoken(1));
    expect(user.requests()).toEqual([]);
  });
});
