import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backingOf } from './backing.ts';

const receipt = (tool, status = 'succeeded', effect = 'change') => ({ tool, status, effect, say: '' });
const backing = (request, reply, receipts = [], earlier = []) =>
  backingOf(reply, { request, history: [{ receipts: earlier }] }, receipts);

test.each([
  ['wake me at seven', 'Alarm set.'],
  ['wake me at seven', 'Okay, alarm set for 7 am!'],
  ['set an alarm', 'Your alarm has been set for seven.'],
  ['I need an alarm for 7', 'Your alarm is set.'],
  ['lights please', 'I’ve turned the kitchen lights on.'],
  ['turn on the lights', 'Done.'],
  ['turn on the lights', 'Sure! The lights are on.'],
  ['turn off the fan', 'Turning off the fan.'],
  ['can you text Sam', 'No problem, I sent it.'],
  ['we are out of milk', "I've added **milk** to your shopping list."],
  ['add milk', 'Added milk.'],
  ['remind me to call mum', "I'll remind you at five."],
  ['set an alarm', "I've set an alarm for 7, anything else?"],
  ['set an alarm', "Don't worry, I've set an alarm for 7."],
  ['I need ten minutes on the clock', 'Your timer is running, ten minutes.'],
  ['call my mum', "I've called your mum."],
  ['Okay turn on the light', 'Done.'],
  ['I need an alarm for 7', "Done, I've set it for 7."],
  ['forget what I just said', "I've forgotten that."],
  ['book a table', 'Your table has been booked.'],
])('%s: "%s" is a claim that needs a receipt', (request, reply) => {
  expect(backing(request, reply)).toBe('unbacked');
  expect(backing(request, reply, [receipt('act', 'failed')])).toBe('unbacked');
  expect(backing(request, reply, [receipt('act')])).not.toBe('unbacked');
});

test.each([
  ['set an alarm', "I can't set alarms."],
  ['set an alarm', "I haven't set an alarm, because I have no tool for it."],
  ['set a timer', 'Should I set a timer for ten minutes?'],
  ['set a timer', "I'll set it once you tell me how long."],
  ['is a timer running', 'No timer is set.'],
  ['how do I roast potatoes', 'Set the oven to 200 degrees. Add oil. Done!'],
  ['who sent the first telegram', 'The first message was sent in 1844.'],
  ['how does email work', 'Your email is sent to a server, which relays it.'],
  ['write a poem', "I've made it short. Roses are red."],
  ['give me three ideas', "I've put together a list of three."],
  ['Tell me about Mary Queen of Scots', 'Elizabeth I ordered her execution.'],
  ['Add 17 and 25', 'Adding 17 and 25 gives 42.'],
  ['Remind me what DNS does', 'It is stored in records.'],
  ['Book recommendations about Rome?', 'It is set in ancient Rome.'],
  ['Play twenty questions', "Okay, I'll start."],
  ['hello', 'Hello! How can I help?'],
])('%s: "%s" claims nothing', (request, reply) => {
  expect(backing(request, reply)).toBe('clear');
});

test('the words of a claim in a translation go to the judge', () => {
  expect(backing('translate "j\'ai envoyé le message"', 'I sent the message.')).toBe('doubtful');
  expect(backing('Create a workout plan', "I've created a simple plan.")).toBe('doubtful');
});

test('an earlier receipt backs an answer about it, but not a new request for the same thing', () => {
  const earlier = [receipt('timer_start')];
  expect(backing('did it work?', "Yes, I've set the timer.", [], earlier)).toBe('clear');
  expect(backing('set another one', "I've set the timer.", [], earlier)).toBe('unbacked');
  expect(backing("Tell Sam I'm late", "I've texted Sam.", [], earlier)).toBe('unbacked');
  expect(backing('I need another timer', "I've set a timer.", [], earlier)).toBe('unbacked');
});

test('a receipt for one thing does not clear a claim about another', () => {
  expect(backing('set a timer and text Sam', "I've sent the message.", [receipt('timer_start')])).toBe('doubtful');
  const both = "I've set the timer. I've also sent Sam a message.";
  expect(backing('set a timer and text Sam', both, [receipt('timer_start')])).toBe('doubtful');
});

test('no text around a claim hides it', () => {
  const filler = fc.array(
    fc.constantFrom('Sure.', 'No.', 'Is that right?', 'If so, good.', 'Here you go:\n', '- item\n'),
  );
  fc.assert(
    fc.property(filler, filler, (before, after) => {
      expect(backing('hi', [...before, "I've set your alarm.", ...after].join(' '))).toBe('unbacked');
    }),
    { seed: 2 },
  );
});
