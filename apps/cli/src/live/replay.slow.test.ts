import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { testHome } from '#test/sayso';
import { decodeRecording } from '#voice/audio/decode';
import { joinSamples } from '#voice/audio/samples';
import { encodeWav } from '#voice/audio/wav';

const home = testHome();
const MILK = packagePath('test/fixtures/audio/milk.wav');
const run = (...args) => home.run(['voice-turn', '--json', ...args]);
const secondsIn = async (path) => (await decodeRecording(path)).length / 16_000;

function recording(name, ...parts) {
  writeFileSync(join(home.dir, name), encodeWav(joinSamples(parts), 16_000));
  return join(home.dir, name);
}

describe('voice-turn through the live path', { timeout: 120_000 }, () => {
  test('a file may hold any number of turns, none interrupts another, and a bad file stops nothing', async () => {
    const [milk, gap] = [await decodeRecording(MILK), new Float32Array(32_000)];
    const [twice, silent] = [recording('twice.wav', milk, gap, milk), recording('silent.wav', gap)];
    const out = join(home.dir, 'out.wav');
    const { code, lines } = await run('--mode', 'continuous', '--speak', out, 'missing.wav', twice, silent);
    expect(lines.map(({ file, status }) => [file, status])).toEqual([
      ['missing.wav', 'failed'],
      [twice, 'completed'],
      [twice, 'completed'],
      [silent, 'no-speech'],
    ]);
    expect(code).toBe(3);
    expect(await secondsIn(out)).toBeGreaterThan(3);
    expect((await home.run(['history'])).stdout).not.toContain('interrupted');
  });

  test('in wake mode, speech without the wake word is ignored', async () => {
    const { code, lines } = await run('--mode', 'wake', MILK);
    expect([code, lines]).toMatchObject([0, [{ file: MILK, status: 'ignored', woke: false, transcript: '' }]]);
  });

  test('any phrase wakes it, and is not part of the request', async () => {
    const phrase = await decodeRecording(packagePath('test/fixtures/audio/thanks.wav'));
    const file = recording('woken.wav', phrase, await decodeRecording(MILK));
    const { lines } = await run('--mode', 'wake', '--wake-word', 'thank you', '--realtime', file);
    expect(lines).toMatchObject([{ woke: true, status: 'completed', transcript: expect.stringMatching(/^add milk/i) }]);
  });

  test('--speak saves the reply without --mode too', async () => {
    const out = join(home.dir, 'whole.wav');
    expect((await run('--new', '--speak', out, MILK)).lines).toMatchObject([{ status: 'completed' }]);
    expect(await secondsIn(out)).toBeGreaterThan(1);
  });

  test.each([
    [['--mode', 'loud', MILK]],
    [['--realtime', MILK]],
    [['--speak', 'out.wav']],
    [['--speak', join(home.dir, 'no', 'out.wav'), MILK]],
    [['--speak', join(home.dir, 'same.wav'), join(home.dir, 'same.wav')]],
  ])('wrong usage (%#) is refused before any turn', async (args) => {
    expect(await run(...args)).toMatchObject({ code: 2, lines: [] });
  });
});
