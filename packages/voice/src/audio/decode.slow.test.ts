import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { silentFlac } from '../../../../bench/input/silence.ts';
import { decodeRecording } from './decode.ts';
import { encodeWav } from './wav.ts';

const clean = await decodeRecording('examples/timer.wav');

function saved(bytes, name = 'recording.wav') {
  const path = join(tempFolder(), name);
  writeFileSync(path, bytes);
  return path;
}

const u16 = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const u32 = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const chunk = (name, body, length = body.length) =>
  Buffer.concat([Buffer.from(name), u32(length), body, Buffer.alloc(body.length % 2)]);

function wav({ gains = [1], bytes = 2, float = false, extensible = false, rf64 = false, extra = [], length }) {
  const frame = gains.length * bytes;
  const data = Buffer.alloc(clean.length * frame);
  clean.forEach((sample, i) => {
    gains.forEach((gain, channel) => {
      const at = i * frame + channel * bytes;
      if (float) data.writeFloatLE(sample * gain, at);
      else data.writeIntLE(Math.round(sample * gain * 2 ** (bytes * 8 - 1)), at, bytes);
    });
  });
  const codec = float ? 3 : 1;
  const format = [u16(extensible ? 0xfffe : codec, gains.length), u32(16_000, 16_000 * frame), u16(frame, bytes * 8)];
  if (extensible) format.push(u16(22, bytes * 8), u32(0, codec, 0x100000, 0xaa000080, 0x719b3800));
  const body = Buffer.concat([
    Buffer.from('WAVE'),
    ...(rf64 ? [chunk('ds64', u32(0, 0, data.length, 0, clean.length, 0, 0))] : []),
    chunk('fmt ', Buffer.concat(format)),
    ...extra,
    chunk('data', data, rf64 ? 0xffffffff : length),
    ...(length === undefined ? extra : []),
  ]);
  return chunk(rf64 ? 'RF64' : 'RIFF', body);
}

const LIST = chunk('LIST', Buffer.from('INFOodd'));

test.each([
  ['JUNK and LIST chunks of odd length', { extra: [LIST, chunk('JUNK', Buffer.alloc(100_001))] }],
  ['an extensible header and 24-bit samples', { extensible: true, bytes: 3 }],
  ['float samples that are not aligned', { float: true, bytes: 4, extra: [chunk('JUNK', Buffer.alloc(2))] }],
  ['an RF64 header and a chunk after the audio', { rf64: true, extra: [LIST] }],
  ['a streaming length', { length: 0xffffffff }],
  ['the streaming length that SoX writes', { length: 0x7ffff000 }],
  ['a length that was never filled in', { length: 0 }],
  ['speech on one channel only', { gains: [0, 1] }],
  ['channels in opposite phase', { gains: [1, -1] }],
])('a WAV with %s gives the samples of the clean file', async (_, options) => {
  const samples = await decodeRecording(saved(wav(options)));
  expect(samples).toHaveLength(clean.length);
  expect(samples.every((sample, i) => Math.abs(sample - clean[i]) < 1e-3)).toBe(true);
});

test('written audio reads back, clipped to full scale', async () => {
  const samples = await decodeRecording(saved(encodeWav(Float32Array.of(0, 0.5, 7, -7), 16_000)));
  expect([...samples].map((sample) => sample.toFixed(3))).toEqual(['0.000', '0.500', '1.000', '-1.000']);
});

/** Frames of silence: MPEG-1 Layer III at 128 kbit/s and 44.1 kHz. */
const mp3 = () => Buffer.concat(Array(40).fill(Buffer.concat([Buffer.from('fffb9000', 'hex'), Buffer.alloc(413)])));

function aiff() {
  const audio = Buffer.alloc(32_000);
  const header = '464f524d 00007d2e 41494646 434f4d4d 00000012 0001 00003e80 0010 400cfa00000000000000';
  return Buffer.concat([Buffer.from(`${header} 53534e44 00007d08 0000000000000000`.replaceAll(' ', ''), 'hex'), audio]);
}

test.each([
  ['WAV', () => wav({})],
  ['RF64', () => wav({ rf64: true })],
  ['AIFF', aiff],
  ['MP3', mp3],
  ['M4A', () => readFileSync('test/fixtures/audio/timer.m4a')],
  ['WebM', () => readFileSync('test/fixtures/audio/timer.webm')],
])('%s is read when it is whole, and refused when its end is missing', async (_, make) => {
  const bytes = make();
  expect((await decodeRecording(saved(bytes))).length).toBeGreaterThan(10_000);
  const lengths = fc.integer({ min: Math.ceil(bytes.length * 0.3), max: Math.floor(bytes.length * 0.98) });
  for (const length of fc.sample(lengths, { seed: 1, numRuns: 8 })) {
    await expect(decodeRecording(saved(bytes.subarray(0, length)))).rejects.toMatchObject({
      code: 'audio',
      message: expect.stringContaining('is cut short'),
    });
  }
});

test('FLAC loses no frame, wherever its headers fall among the steps in which it is decoded', async () => {
  // Its 440 frames of 11 or 12 bytes each hold 4.096 seconds.
  expect((await decodeRecording(saved(silentFlac(0.5)))).length).toBe(440 * 65_536);
});

function oversized() {
  const path = saved(encodeWav(clean, 16_000));
  truncateSync(path, 5 * 2 ** 30);
  return path;
}

test.each([
  ['does not exist', () => join(tempFolder(), 'absent.wav')],
  ['is a folder', tempFolder],
  ['is empty', () => saved('')],
  ['is not audio', () => saved('Dear diary')],
  ['holds no audio', () => saved(encodeWav(clean, 16_000).subarray(0, 30))],
  ['has a sample rate of 1 Hz', () => saved(encodeWav(clean, 1))],
  ['is over 4 GiB', oversized],
])('a path that %s is refused in those words', async (words, make) => {
  const path = make();
  await expect(decodeRecording(path)).rejects.toMatchObject({
    code: 'audio',
    message: expect.stringContaining(`${path} ${words}`),
  });
});
