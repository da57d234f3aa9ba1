import { connect } from 'node:net';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { freePort, startHomeAssistant } from '#test/home-assistant';
import { has } from '#test/machine';
import { migratedHome } from '#test/sayso';
import { startServe } from '#test/serve';
import { steadyVoice } from '#test/steady-voice';
import { decodeRecording } from '#voice/audio/decode';
import { resample } from '#voice/audio/resample';
import { joinSamples } from '#voice/audio/samples';
import { toPcm } from '#voice/tts/speech';
import { encodeEvent, readEvents } from '../wire.ts';
import { startSatellite } from './room-speaker.ts';

const TIMER = packagePath('examples/timer.wav');
let [served, port] = [];
beforeAll(async () => {
  port = await freePort();
  served = await startServe({ env: { SAYSO_WYOMING: `127.0.0.1:${port}`, SAYSO_VOICE: await steadyVoice() } });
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

async function wordsOf(wav) {
  const body = new FormData();
  body.set('file', new Blob([wav]));
  const headers = { authorization: `Bearer ${served.token}` };
  return (await (await fetch(`${served.url}/v1/audio/transcriptions`, { method: 'POST', body, headers })).json()).text;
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

describe.runIf(has('homeAssistant'))('Home Assistant', () => {
  let [ha, kitchen, hall] = [];
  async function post(path, body) {
    const headers = { authorization: `Bearer ${ha.token}` };
    return (await fetch(`${ha.url}/api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  }
  async function addWyoming(at) {
    const { flow_id: id } = await post('config/config_entries/flow', { handler: 'wyoming' });
    expect(await post(`config/config_entries/flow/${id}`, { host: '127.0.0.1', port: at })).toMatchObject({
      type: 'create_entry',
    });
  }
  async function sayIn(room, text, conversationId) {
    const asked = {
      text,
      agent_id: 'conversation.sayso',
      satellite_id: `assist_satellite.${room}_${room}`,
      conversation_id: conversationId,
    };
    const { response, ...rest } = await ha.send('conversation/process', asked);
    return { reply: response.speech.plain.speech, ...rest };
  }

  beforeAll(async () => {
    ha = await startHomeAssistant({ wyoming: {}, assist_pipeline: {} });
    [kitchen, hall] = await Promise.all([startSatellite('Kitchen', 'Kitchen'), startSatellite('Hall', 'Hall')]);
    await ha.load({
      areas: [
        { id: 'k', name: 'Kitchen' },
        { id: 'h', name: 'Hall' },
      ],
      entities: [
        { id: 'light.pendant', name: 'Pendant', area: 'k', state: 'off' },
        { id: 'light.lantern', name: 'Lantern', area: 'h', state: 'off' },
        { id: 'lock.front_door', name: 'Front door', area: 'h', state: 'locked' },
      ],
    });
    for (const { port: at } of [{ port }, kitchen, hall]) await addWyoming(at);
    const { id } = await ha.send('assist_pipeline/pipeline/create', {
      name: 'Sayso',
      language: 'en',
      conversation_engine: 'conversation.sayso',
      conversation_language: 'en',
      stt_engine: 'stt.sayso',
      stt_language: 'en',
      tts_engine: 'tts.sayso',
      tts_language: 'en',
      tts_voice: 'en',
      wake_word_entity: null,
      wake_word_id: null,
    });
    await ha.send('assist_pipeline/pipeline/set_preferred', { pipeline_id: id });
    await call('settings.save', { changes: { homeAssistantUrl: ha.url, homeAssistantToken: ha.token } });
    await Promise.all([kitchen.running, hall.running]);
  });
  afterAll(async () => {
    for (const satellite of [kitchen, hall]) satellite.close();
    await ha.close();
  });

  test("a satellite's recording goes through an Assist pipeline to the reply's audio", async () => {
    await kitchen.hear(TIMER);
    await vi.waitUntil(() => kitchen.played.length > 0);
    expect(kitchen.transcripts).toEqual([expect.stringMatching(/^Set a timer for (five|5) minutes/)]);
    expect(await wordsOf(kitchen.played.pop())).toMatch(/minutes,? starting now\W*$/i);
    expect((await call('timer.list')).timers).toMatchObject([{ seconds: 300 }]);
  });

  test("the lights are those of the satellite's room", async () => {
    await sayIn('hall', 'turn on the lights');
    const states = await ha.states();
    expect([states['light.lantern'].state, states['light.pendant'].state]).toEqual(['on', 'off']);
  });

  test('it keeps listening after a question, which only that conversation answers, and a lock needs a grant', async () => {
    expect(await sayIn('hall', 'unlock the front door')).toMatchObject({
      reply: expect.stringMatching(/isn't allowed/),
      continue_conversation: false,
    });
    const { devices } = await call('device.list');
    await call('device.update', { id: devices.find(({ room }) => room === 'Hall').id, grants: ['locks'] });
    const asked = await sayIn('hall', 'unlock the front door');
    expect(asked.continue_conversation).toBe(true);
    await sayIn('kitchen', 'yes', asked.conversation_id);
    expect((await ha.states())['lock.front_door'].state).toBe('locked');
    expect((await sayIn('hall', 'yes', asked.conversation_id)).continue_conversation).toBe(false);
    expect((await ha.states())['lock.front_door'].state).toBe('unlocked');
  });

  test('a timer and a reminder each sound in the room where they were set', async () => {
    await sayIn('kitchen', 'set a pasta timer for 1 second');
    await sayIn('hall', 'remind me to lock the door in 2 seconds');
    await vi.waitUntil(() => kitchen.played.length > 0 && hall.played.length > 0);
    await sayIn('kitchen', 'stop');
    for (const wav of kitchen.played) expect(await wordsOf(wav)).toMatch(/timer is done/i);
    expect(await Promise.all(hall.played.map(wordsOf))).toEqual([expect.stringMatching(/lock the door/i)]);
    expect((await call('timer.list')).timers).toMatchObject([{ seconds: 300 }]);
    await expect.poll(async () => (await call('reminder.list', { state: 'unseen' })).reminders).toEqual([]);
  });
});
