import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FRAME_MS, FRAME_SAMPLES } from '../vad/frame.ts';
import { createMachine } from './machine.ts';

const SURE = { meanLogProb: -0.2, noSpeechProb: 0.01, endProb: 0.9 };
const turnModel = ({ text, standing }) =>
  text.endsWith('.') || standing === 'whole' ? { pauseMs: 128, endMs: 500 } : { pauseMs: 900, endMs: 1200 };

/** A frame's samples hold the number of its word, so a pass is transcribed from the audio that it was really given. */
function scene({ mode = 'continuous', realtime = true, rewrite = (text) => text } = {}) {
  const words = [''];
  const [events, passes] = [[], []];
  let nowMs = 0;
  let slow = false;
  const machine = createMachine({ mode, wakeWord: 'jarvis', realtime, turnModel, now: () => nowMs });

  function settle() {
    for (let pass = machine.pass(); pass && (!slow || machine.isClosing()); pass = machine.pass()) {
      const ids = [...new Set(pass.samples.filter((_, index) => index % FRAME_SAMPLES === 0))];
      const text = ids.flatMap((id) => words[id] || []).join(' ');
      passes.push({ ...pass, text, atMs: nowMs });
      machine.transcribed({ text: rewrite(text, pass), tokens: ids, language: 'en', confidence: SURE }, 0);
    }
    for (let event = machine.nextEvent(); event; event = machine.nextEvent()) events.push({ ...event, atMs: nowMs });
  }

  function sound(ms, { word = '', probability, levelDb }) {
    const samples = new Float32Array(FRAME_SAMPLES).fill(word ? words.push(word) - 1 : 0);
    for (let left = ms; left > 0; left -= FRAME_MS) {
      nowMs += FRAME_MS;
      machine.hear({ samples, probability, levelDb });
      settle();
    }
    return self;
  }

  const self = {
    machine,
    events,
    passes,
    sound,
    say(text) {
      for (const word of text.split(' ')) sound(320, { word, probability: 0.99, levelDb: -20 });
      return self;
    },
    wait: (ms) => sound(ms, { probability: 0.01, levelDb: -60 }),
    call(method, ...values) {
      machine[method](...values);
      settle();
      return self;
    },
    stallWhisper(value) {
      slow = value;
      settle();
      return self;
    },
    types: () => events.map(({ type }) => type).filter((type) => type !== 'words'),
    endings: () => events.filter(({ type }) => /utterance|dropped/.test(type)).map((e) => e.text ?? e.reason),
  };
  return self.wait(640);
}

test('the turn model decides how long a silence may be', () => {
  const heard = scene().say('set a timer for').wait(800).say('five minutes.').wait(512);
  expect(heard.endings()).toEqual(['set a timer for five minutes.']);
  expect(heard.types()).toEqual(['voice', 'pause', 'utterance']);
});

test('an answer can be prepared on a guess, but only the checked words end a turn', () => {
  const guess = { text: 'who is there.', tokens: [], confidence: SURE };
  const heard = scene().say('who is here.').stallWhisper(true).wait(64).call('guessed', guess);
  expect(heard.types()).toEqual(['voice']);
  expect(heard.wait(960).events.at(-1)).toMatchObject({ type: 'guess', text: 'who is there.' });
  expect(heard.stallWhisper(false).endings()).toEqual(['who is here.']);

  const goesOn = scene().say('who is here.').stallWhisper(true).wait(160).call('guessed', guess).say('now');
  expect(goesOn.types()).toEqual(['voice', 'guess', 'resumed']);
});

test('speech after a pause takes the pause back', () => {
  const heard = scene().say('add milk.').wait(300).say('and eggs.').wait(600);
  expect(heard.types()).toEqual(['voice', 'pause', 'resumed', 'pause', 'utterance']);
  expect(heard.endings()).toEqual(['add milk. and eggs.']);
});

test('a click in a pause does not take it back', () => {
  const heard = scene().say('hello.').wait(200).sound(64, { probability: 0.7, levelDb: -30 }).wait(300);
  expect(heard.types()).toEqual(['voice', 'pause', 'utterance']);
});

test('the last pass starts when the sound stops, before Silero lets go, with a draft', () => {
  const heard = scene().say('what is the capital of France.');
  const endMs = 640 + 6 * 320;
  heard.sound(128, { probability: 0.9, levelDb: -60 }).wait(500);
  expect(heard.passes.at(-1)).toMatchObject({ partial: false, atMs: endMs + 64 });
  expect(heard.passes.at(-1).draft).not.toEqual([]);
});

test('an answer is prepared before Silero lets go, and taken back if the sound returns', () => {
  const heard = scene().say('hello.').sound(160, { probability: 0.9, levelDb: -60 });
  expect(heard.types()).toEqual(['voice', 'pause']);
  expect(heard.say('there.').types()).toEqual(['voice', 'pause', 'resumed']);
});

test('in a noisy room the wait runs from the last sound, however slowly Silero fades', () => {
  const heard = scene().say('hello.').sound(320, { probability: 0.6, levelDb: -58 }).wait(192);
  expect(heard.endings()).toEqual(['hello.']);
});

test('a whole command ends at its first short silence, unless more was said or the button is down', () => {
  const command = () => scene().say('pause it.').call('advise', 'pause it.', 'final');
  expect(command().wait(128).endings()).toEqual([]);
  expect(command().wait(160).endings()).toEqual(['pause it.']);
  expect(command().wait(96).say('later.').wait(320).endings()).toEqual([]);
  expect(command().call('press', true).wait(320).endings()).toEqual([]);
  expect(command().sound(192, { probability: 0.95, levelDb: -60 }).endings()).toEqual([]);
});

test("the agent's advice counts although it comes after the words, and only for those words", () => {
  const advised = (text) => scene().say('cancel it').wait(200).call('advise', text, 'whole').wait(320).endings();
  expect([advised('cancel it'), advised('cancel')]).toEqual([['cancel it'], []]);
});

test('a speaker who was cut off is given longer, until they no longer need it', () => {
  const heard = scene();
  const hesitate = () => heard.say('one.').wait(600).say('two.').wait(3000).endings().at(-1);
  expect([hesitate(), hesitate()]).toEqual(['two.', 'one. two.']);
  for (let turn = 0; turn < 4; turn++) heard.say('fluent.').wait(3000);
  expect(hesitate()).toBe('two.');
});

test('a soft first syllable that Silero missed is transcribed', () => {
  const heard = scene().sound(250, { word: 'fif', probability: 0.1, levelDb: -50 }).say('teen minutes.').wait(600);
  expect(heard.endings()).toEqual(['fif teen minutes.']);
});

test('a last word that is quiet enough to pass for silence is transcribed', () => {
  const heard = scene().say('turn it').sound(96, { probability: 0.9, levelDb: -58 });
  expect(heard.sound(320, { word: 'off.', probability: 0.9, levelDb: -58 }).wait(600).endings()).toEqual([
    'turn it off.',
  ]);
});

test('the last pass takes the place of a partial one that is still running', () => {
  const heard = scene().stallWhisper(true).say('one two three four five.');
  expect(heard.machine.pass().partial).toBe(true);
  expect(heard.wait(64).machine.pass().partial).toBe(false);
  expect(heard.wait(900).types()).toEqual(['voice']);
  expect(heard.stallWhisper(false).endings()).toEqual(['one two three four five.']);
});

test('words that Whisper leaves out after a pause get a pass of their own', () => {
  const heard = scene({ rewrite: (text) => text.replace(/(?<=milk\.).*/, '') });
  expect(heard.say('add milk.').wait(300).say('and eggs.').wait(600).endings()).toEqual(['add milk. and eggs.']);
});

test('a stock phrase that Whisper makes of a first syllable is not kept before the real words', () => {
  const heard = scene({ rewrite: (text) => (text === 'and' ? 'Thanks for watching.' : text) });
  expect(heard.say('and').wait(300).say('thirty seconds.').wait(600).endings()).toEqual(['and thirty seconds.']);
});

test('a long turn keeps every word once, and its passes stay short', () => {
  const heard = scene();
  const sentences = Array.from({ length: 20 }, (_, index) => `this is sentence number ${index}.`);
  for (const sentence of sentences) heard.say(sentence).wait(320);
  expect(heard.wait(300).endings()).toEqual([sentences.join(' ')]);
  expect(Math.max(...heard.passes.map(({ samples }) => samples.length))).toBeLessThan(12 * 16_000);
});

test('speech that never stops is ended after two minutes', () => {
  const heard = scene({ realtime: false }).sound(125_000, { word: 'on', probability: 0.99, levelDb: -20 });
  expect(heard.types()).toEqual(['voice', 'utterance', 'voice']);
});

test('a failed pass drops the utterance, and the next one is heard', () => {
  const heard = scene().stallWhisper(true).say('hello.').wait(100).call('failed', new Error('no model'));
  expect(heard.types()).toEqual(['voice', 'error', 'dropped']);
  expect(heard.stallWhisper(false).wait(600).say('again.').wait(600).endings()).toEqual(['failed', 'again.']);
});

test('in push mode only the button listens, and only its release ends the turn', () => {
  const heard = scene({ mode: 'push' }).say('not this.').wait(600).call('press', true).say('this.').wait(3000);
  expect(heard.endings()).toEqual([]);
  expect(heard.say('and this.').call('press', false).endings()).toEqual(['this. and this.']);
  expect(heard.call('press', true).wait(300).call('press', false).endings().at(-1)).toBe('noise');
});

test('the button needs no wake word, even in the middle of speech that had none', () => {
  const heard = scene({ mode: 'wake' }).say('what is the capital of').call('press', true).say('France.');
  expect(heard.call('press', false).endings()).toEqual(['what is the capital of France.']);
});

test('the wake word is removed from its request', () => {
  const heard = scene({ mode: 'wake' }).say('Hey Jarvis, stop it.').wait(600);
  expect(heard.types()).toEqual(['voice', 'woke', 'pause', 'utterance']);
  expect(heard.endings()).toEqual(['stop it.']);
  expect(heard.machine.isAsleep()).toBe(true);
});

test('the wake word alone waits a while for one request', () => {
  const heard = scene({ mode: 'wake' }).say('Jarvis.').wait(3000).say('one.').wait(600).say('two.').wait(600);
  heard.say('Jarvis.').wait(9000).say('three.').wait(600);
  expect(heard.endings()).toEqual(['wake-only', 'one.', 'asleep', 'wake-only', 'asleep']);
});

test('speech that begins in the follow-up window needs no wake word', () => {
  const heard = scene({ mode: 'wake' }).call('stayAwake', 1000).wait(800).say('and what about Spain.').wait(600);
  expect(heard.say('too late.').wait(600).endings()).toEqual(['and what about Spain.', 'asleep']);
});

test('speech without the wake word gives no words, and is soon no longer transcribed', () => {
  const heard = scene({ mode: 'wake' }).say(`${'we talked and '.repeat(10)}Jarvis came.`);
  expect(heard.wait(600).events.map(({ type }) => type)).toEqual(['voice', 'dropped']);
  expect(heard.passes.length).toBeLessThanOrEqual(2);
});

test('a word like the wake word wakes only if a second look, with a hint, agrees', () => {
  const misheard = scene({ mode: 'wake', rewrite: (text, { hint }) => (hint ? text : 'Service.') });
  expect(misheard.say('Jarvis.').wait(600).endings()).toEqual(['wake-only']);
  expect(scene({ mode: 'wake' }).say('Service.').wait(600).endings()).toEqual(['asleep']);
});

test('another transcriber gets one pass for a request, and nothing before the wake word', () => {
  const heard = scene({ mode: 'wake', realtime: false }).say('this is private.').wait(1000);
  heard.say('Jarvis, what is the capital of France.').wait(600);
  expect(heard.passes.filter(({ asleep }) => !asleep).map(({ text }) => text)).toEqual([
    'Jarvis, what is the capital of France.',
  ]);
  expect(heard.endings()).toEqual(['asleep', 'what is the capital of France.']);
});

const speech = fc.tuple(fc.constant('say'), fc.constantFrom('one', 'two.', 'a b c d e f.', 'Jarvis', 'Service x.'));
const silence = fc.tuple(fc.constant('wait'), fc.integer({ min: 1, max: 1500 }));
const slowness = fc.tuple(fc.constant('stallWhisper'), fc.boolean());
const control = fc.oneof(
  fc.tuple(fc.constant('call'), fc.constant('press'), fc.boolean()),
  fc.tuple(fc.constant('call'), fc.constant('setMode'), fc.constantFrom('push', 'wake', 'continuous')),
  fc.tuple(fc.constant('call'), fc.constant('stayAwake'), fc.constantFrom(0, 500)),
  fc.constant(['call', 'flush']),
  fc.constant(['call', 'advise', 'two.', 'final']),
);

function played(steps, options) {
  const heard = scene(options);
  for (const [method, ...values] of steps) heard[method](...values);
  return heard.call('flush');
}

test('whatever happens, each voice has exactly one ending', () => {
  const steps = fc.array(fc.oneof(speech, silence, slowness, control), { maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(steps, fc.constantFrom('wake', 'continuous'), fc.boolean(), (steps, mode, realtime) => {
      const order = played(steps, { mode, realtime }).types().join(' ');
      expect(`${order} `.trimStart()).toMatch(/^(voice (woke )?(pause resumed )*(pause )?(utterance|dropped) )*$/);
    }),
    { seed: 3, numRuns: 200 },
  );
});

test('every word spoken is in exactly one turn, however slow the passes are', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(speech, silence, slowness), { maxLength: 40, size: 'max' }), (steps) => {
      const spoken = steps.flatMap(([method, text]) => (method === 'say' ? text : []));
      expect(played(steps).endings().join(' ')).toBe(spoken.join(' '));
    }),
    { seed: 3, numRuns: 200 },
  );
});
