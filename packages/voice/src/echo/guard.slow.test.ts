import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { createRoom, FRAME_MS } from '#test/room';
import { decodeRecording } from '../audio/decode.ts';
import { resample } from '../audio/resample.ts';
import { joinSamples } from '../audio/samples.ts';
import { toPcm } from '../tts/speech.ts';
import { createEchoGuard } from './guard.ts';

const fixture = (name) => decodeRecording(packagePath(`test/fixtures/audio/${name}.wav`));
const trimmed = (samples) => samples.subarray(samples.findIndex((sample) => Math.abs(sample) > 0.02));
const reply = joinSamples([trimmed(await fixture('capital')), trimmed(await fixture('milk'))]);
const user = resample(trimmed(await fixture('fifteen')), 13_000, 16_000);
const REPLY_MS = reply.length / 16;
/** Ten times the room's own hiss. */
const AUDIBLE = 0.01;

/** Plays the reply 200 ms in, and returns the time at which the guard first lets a sound through. */
function firstSoundMs(options, acts = {}) {
  const [room, guard] = [createRoom(options), createEchoGuard()];
  for (let ms = 0; ms < REPLY_MS + 2500; ms += FRAME_MS) {
    const frame = { speechId: 1, samples: toPcm(reply), sampleRate: 16_000 };
    if (ms === 200) for (const hearer of [room, guard]) hearer.play(frame, ms);
    acts[ms]?.(room, guard, ms);
    if (guard.filter(room.next(), ms + FRAME_MS).some((sample) => Math.abs(sample) > AUDIBLE)) return ms + FRAME_MS;
  }
  return undefined;
}

const rooms = fc.record({
  echoGain: fc.constantFrom(0.1, 0.5, 1, 2),
  delayMs: fc.integer({ min: 0, max: 400 }),
  reverbMs: fc.constantFrom(0, 200, 400),
  seed: fc.nat(100),
});

test('no echo gets through, from the first word of the first reply to its tail', () => {
  fc.assert(
    fc.property(rooms, (room) => firstSoundMs(room) === undefined),
    { seed: 1, numRuns: 8, endOnFailure: true },
  );
});

test('no echo gets through a pause and a resumption', () => {
  const acts = {
    1000(room, guard, ms) {
      room.control({ type: 'speech.pause' });
      guard.pause(ms);
    },
    1600(room, guard, ms) {
      room.control({ type: 'speech.resume' });
      guard.resume(room.playedSeconds(), ms);
    },
  };
  expect(firstSoundMs({ echoGain: 1, delayMs: 300, reverbMs: 300 }, acts)).toBeUndefined();
});

test.each([0, 0.3, 1])('a voice gets through an echo of %d within 250 ms of sound', (echoGain) => {
  const heardAt = firstSoundMs({ echoGain, delayMs: 150, reverbMs: 300 }, { 2000: (room) => room.say(user) });
  expect(heardAt).toBeGreaterThan(2000);
  expect(heardAt).toBeLessThanOrEqual(2250);
});

test('with nothing played, the very samples are handed back', () => {
  expect(createEchoGuard().filter(user, 0)).toBe(user);
});

test('no sample is lost or added, however the audio is cut', () => {
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 4000 }), { maxLength: 20 }), (lengths) => {
    const guard = createEchoGuard();
    guard.play({ speechId: 1, samples: toPcm(reply.subarray(0, 1600)), sampleRate: 16_000 }, 0);
    let [given, returned] = [0, 0];
    for (const length of lengths) {
      given += length;
      returned += guard.filter(new Float32Array(length), given / 16).length;
    }
    expect(returned + guard.flush().length).toBe(given);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
