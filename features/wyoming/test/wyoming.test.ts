import { connect } from 'node:net';
import { beforeAll, describe, expect, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { freePort } from '#test/home-assistant';
import { migratedHome } from '#test/sayso';
import { startServe } from '#test/serve';
import { decodeRecording } from '#voice/audio/decode';
import { resample } from '#voice/audio/resample';
import { joinSamples } from '#voice/audio/samples';
import { toPcm } from '#voice/tts/speech';
import { encodeEvent, readEvents } from '../wire.ts';

const TIMER = packagePath('examples/timer.wav');
let [served, port] = [];
beforeAll(async () => {
  port = await freePort();
  served = await startServe({ env: { SAYSO_WYOMING: `127.0.0.1:${port}` } });
});
const call = async (method, params = {}) => (await served.fetch(`/api/${method}`, params)).json();

/** Sends everything, and returns all that comes back. */
async function exchange(...events) {
  const socket = connect(port, '127.0.0.1');
  socket.end(Buffer.concat(events.map((event) => (Buffer.isBuffer(event) ? event : encodeEvent(event)))));
  const got = [];
  for await (const event of readEvents(socket)) got.push(event);
  return got;
}

describe('any client', () => {
  async function transcribe(samples, { rate = 16_000, channels = 1 } = {}) {
    const data = { rate, channels, width: 2 };
    const pcm = toPcm(resample(samples, 16_000, rate));
    const chunks = Array.from({ length: Math.ceil(pcm.length / 1024) }, (_, at) => {
      const frames = [...pcm.subarray(at * 1024, (at + 1) * 1024)].flatMap((sample) => Array(channels).fill(sample));
      return { type: 'audio-chunk', data, payload: Buffer.copyBytesFrom(Int16Array.from(frames)) };
    });
    const asked = { type: 'transcribe', data: { language: 'en-GB' } };
    return (await exchange(asked, { type: 'audio-start', data }, ...chunks, { type: 'audio-stop' })).map(
      (one) => one.data.text,
    );
  }

  test.each(['client', 'sayso'])(
    'a recording is heard whole, and silence as nothing, with the %s listening',
    async (wyomingListener) => {
      await call('settings.save', { changes: { wyomingListener } });
      const [timer, milk] = await Promise.all(
        [TIMER, packagePath('test/fixtures/audio/milk.wav')].map(decodeRecording),
      );
      const both = joinSamples([timer, new Float32Array(24_000), milk]);
      expect(await transcribe(both, { rate: 44_100, channels: 2 })).toEqual([expect.stringMatching(/timer.*shopping/)]);
      expect(await transcribe(new Float32Array(16_000))).toEqual(['']);
    },
  );

  test('streamed text is spoken once, although it is also sent whole', async () => {
    const text = 'The kettle is boiling.';
    const whole = await exchange({ type: 'synthesize', data: { text } });
    const streamed = await exchange(
      { type: 'synthesize-start' },
      { type: 'synthesize-chunk', data: { text } },
      { type: 'synthesize', data: { text } },
      { type: 'synthesize-stop' },
    );
    const audio = (events) => Buffer.concat(events.map(({ payload }) => payload));
    expect(audio(streamed).equals(audio(whole))).toBe(true);
    expect([...new Set(streamed.map(({ type }) => type))]).toEqual([
      'audio-start',
      'audio-chunk',
      'audio-stop',
      'synthesize-stopped',
    ]);
  });

  test('it is a talk-only device, and is told that a timer cannot sound on it', async () => {
    const say = async (text) => (await exchange({ type: 'transcript', data: { text } }))[0].data.text;
    expect(await say('remember that the key is under the mat')).toMatch(/isn't allowed/);
    expect(await say('set a timer for 3 hours')).toMatch(/starting now\. I can't sound it/);
    await say('cancel the timer');
    expect((await call('device.list')).devices).toMatchObject([{ name: 'Home Assistant', talkOnly: true }]);
  });

  test.each([
    [Buffer.from('POST / HTTP/1.1\r\n\r\n{"type":"describe"}\n'), /not a Wyoming event/],
    [{ type: 'transcript', data: { text: ' ' } }, /empty/],
    [{ type: 'audio-start', data: { rate: 16_000, width: 4, channels: 1 } }, /16-bit/],
    [{ type: 'audio-chunk', data: { rate: 16_000, width: 2, channels: 1 }, payload: Buffer.alloc(3) }, /whole samples/],
    [{ type: 'synthesize', data: { text: 'a'.repeat(20_001) } }, /At most/],
  ])('bad input gets one error, and nothing after it is read (%#)', async (event, problem) => {
    expect(await exchange(event, { type: 'ping' })).toMatchObject([
      { type: 'error', data: { text: expect.stringMatching(problem) } },
    ]);
  });

  test('a second host cannot take the port, and says so', async () => {
    const { code, stderr } = await migratedHome({ SAYSO_WYOMING: `127.0.0.1:${port}` }).run(['serve', '--port', '0']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('cannot speak Wyoming')]);
  });
});
