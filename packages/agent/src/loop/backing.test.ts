import { describe, expect, test } from 'vitest';
import { scriptedClaims } from '#test/claims';
import { ask, STOP, send, verdict } from '#test/loop';

const ODDS = { sent: 0.95, sorted: 0.95, perhaps: 0.5 };
const acting = scriptedClaims(ODDS, { action: 1 });
const talking = scriptedClaims(ODDS, { action: 0 });
const UNBACKED = { judge: [verdict({ claimsBacked: false })] };

describe('a claim', () => {
  test('with no call, in a task that requires one, is never said, and the turn ends after four attempts', async () => {
    const result = await ask('wake me at seven', { task: 'alarm', execute: ['Alarm set.'] });
    expect(result).toMatchObject({ status: 'incomplete', streamed: "I couldn't do that." });
    expect(result.purposes.filter((purpose) => purpose === 'execute')).toHaveLength(4);
  });

  test('is held back while the sentence before it streams, and the right task then acts', async () => {
    const execute = [
      'Good idea. A message was sent.',
      { tool: 'use_tasks', input: { tasks: ['mail'] } },
      send('Sam'),
      'Sam has it.',
    ];
    const result = await ask('tell Sam', { claims: acting, execute });
    expect(result).toMatchObject({ status: 'completed', calls: ['mail_send succeeded'] });
    expect(result.streamed).toMatch(/^Good idea\.\s+Sam has it\.$/);
  });

  test('that was heard in a plain answer is corrected aloud, and leaves the stored reply', async () => {
    const result = await ask('hello', {
      claims: talking,
      answers: UNBACKED,
      execute: ['Flowers were sent.', 'Hello there.'],
    });
    expect(result.streamed).toBe("Flowers were sent.\n\nCorrection: I haven't done that.\n\nHello there.");
    expect(result).toMatchObject({ status: 'completed', reply: 'Hello there.' });
  });

  test('that the classifier only imagines in a plain answer does not spoil it', async () => {
    const result = await ask('who was Bell', { claims: talking, execute: ['He sent the first call.'] });
    expect(result).toMatchObject({ status: 'completed', streamed: 'He sent the first call.' });
  });

  test.each([
    [true, 'Sam perhaps knows.'],
    [false, "I couldn't do that."],
  ])('that is doubtful waits for the judge, who says %s', async (claimsBacked, streamed) => {
    const answers = { judge: [verdict({ claimsBacked })] };
    expect(await ask('tell Sam', { claims: acting, answers, execute: ['Sam perhaps knows.'] })).toMatchObject({
      streamed,
    });
  });

  test('in words that are not recognised, by a task that was asked to act and called nothing, is judged first', async () => {
    const answers = { judge: [verdict({ claimsBacked: false })], resolve: STOP };
    const result = await ask('text Sam', { near: 'mail', claims: acting, execute: ['Sam is in the loop.'], answers });
    expect(result).toMatchObject({ status: 'incomplete', streamed: "I couldn't do that." });
  });

  test('beside a call that fails is never said', async () => {
    const result = await ask('text Sam', {
      near: 'mail',
      claims: acting,
      execute: [send(1, 'All sorted!'), 'That did not work.'],
    });
    expect(result).toMatchObject({ streamed: 'That did not work.', calls: ['mail_send refused'] });
  });

  test('that the judge fails after it was said is corrected once', async () => {
    const answers = { judge: [verdict({ claimsBacked: false, undone: 'Kim has no message' })] };
    const result = await ask('text Sam', { near: 'mail', execute: [send('Sam'), 'Both have it.'], answers });
    expect(result.streamed).toMatch(/^Both have it\.\s+Correction: I haven't done all of that\./);
    expect(result).toMatchObject({
      status: 'incomplete',
      reply: "Sent to Sam. I couldn't finish that: Kim has no message.",
    });
  });
});

test.each([
  ['A plain answer', 'why is the sky blue', { claims: talking }, 'It scatters light.'],
  ['A clarifying question', 'text my sister', { claims: acting, near: 'mail' }, 'Sure. Which one?'],
  ['A question from a task that requires a call', 'wake me', { claims: acting, task: 'alarm' }, 'Sure. At what time?'],
])('%s is one model call, with no judge', async (_, request, setting, reply) => {
  expect(await ask(request, { ...setting, execute: [reply] })).toMatchObject({
    status: 'completed',
    reply,
    purposes: ['execute'],
  });
});

test.each([
  ['de', 'Korrektur: Das habe ich nicht getan.', 'Das konnte ich nicht tun.'],
  ['es', 'Corrección: no lo he hecho.', 'No he podido hacerlo.'],
  ['fr', "Correction : je ne l'ai pas fait.", "Je n'ai pas pu le faire."],
])('a correction and an ending are in the language of the turn: %s', async (language, correction, reply) => {
  const result = await ask('hello', { language, claims: talking, answers: UNBACKED, execute: ['Flowers were sent.'] });
  expect([result.streamed.includes(correction), result.reply]).toEqual([true, reply]);
});

test('a refusal that the next attempt disproves does not stay in the reply', async () => {
  const claims = scriptedClaims({}, { action: 1, declines: { cannot: 1 } });
  const answers = { judge: [verdict({ requestDone: false, undone: 'text Kim' }), verdict()] };
  const execute = [send('Sam'), 'Sam has it. I cannot reach Kim.', send('Kim'), 'Kim has it.'];
  const result = await ask('text Sam and Kim', { near: 'mail', claims, answers, execute });
  expect(result).toMatchObject({ status: 'completed', reply: 'Sam has it.\n\nKim has it.' });
});

test('an answer that a retry only repeats is said once, and ends the turn', async () => {
  const answers = { judge: [verdict({ requestDone: false, undone: 'text Kim' })] };
  const result = await ask('text Sam and Kim', {
    near: 'mail',
    answers,
    execute: [send('Sam'), 'I cannot reach Kim.'],
  });
  expect(result.streamed).toBe("I cannot reach Kim.\n\nI couldn't finish that: text Kim.");
  expect(result.purposes).toEqual(['execute', 'execute', 'judge', 'resolve', 'execute', 'judge']);
});

test('a reply that claims nothing stands when the verdict on it cannot be read', async () => {
  const result = await ask('sing to me', { claims: acting, answers: { judge: ['La la.'] }, execute: ['La la.'] });
  expect(result).toMatchObject({ status: 'completed', reply: 'La la.' });
});
