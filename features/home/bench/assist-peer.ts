import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import type { HomeAssistant } from '#test/home-assistant';
import { encodeWav } from '#voice/audio/wav';
import type { BenchContext } from '../../../bench/figure.ts';
import { startFasterWhisper } from '../../../bench/peers/faster-whisper.ts';
import { encodeEvent, readEvents } from '../../wyoming/wire.ts';

/** Something that hears one request at a time. */
export interface Listener {
  begin(): Promise<void>;
  feed(frame: Int16Array): void;
  end(): Promise<void>;
  stop(): Promise<void>;
}

const ABOUT = { name: 'whisper', description: '', attribution: { name: '', url: '' }, installed: true, version: null };

/** An Assist pipeline as it comes: Home Assistant ends the speech and matches it, and faster-whisper hears it over Wyoming. */
export async function startAssist(
  ha: HomeAssistant,
  setup: { size: string; threads: number },
  context: BenchContext,
): Promise<Listener> {
  const whisper = await startFasterWhisper(setup, context);
  async function serve(socket: Socket): Promise<void> {
    const chunks: Uint8Array[] = [];
    for await (const { type, payload } of readEvents(socket)) {
      if (type === 'describe')
        socket.write(
          encodeEvent({ type: 'info', data: { asr: [{ ...ABOUT, models: [{ ...ABOUT, languages: ['en'] }] }] } }),
        );
      if (type === 'audio-chunk' && payload) chunks.push(payload);
      if (type !== 'audio-stop') continue;
      const pcm = new Int16Array(Uint8Array.from(Buffer.concat(chunks)).buffer);
      const path = join(context.cacheDir, 'assist-heard.wav');
      writeFileSync(
        path,
        encodeWav(
          Float32Array.from(pcm, (sample) => sample / 32_768),
          16_000,
        ),
      );
      socket.write(encodeEvent({ type: 'transcript', data: { text: (await whisper.transcribe(path)).text } }));
    }
  }
  const server = createServer((socket) => serve(socket).catch(() => socket.destroy())).listen(0, '127.0.0.1');
  await once(server, 'listening');

  async function flow(path: string, body: object): Promise<{ flow_id: string }> {
    const headers = { authorization: `Bearer ${ha.token}` };
    const response = await fetch(`${ha.url}/api/config/config_entries/flow${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    return (await response.json()) as { flow_id: string };
  }
  await flow(`/${(await flow('', { handler: 'wyoming' })).flow_id}`, {
    host: '127.0.0.1',
    port: (server.address() as AddressInfo).port,
  });
  const { id: pipeline } = await ha.send<{ id: string }>('assist_pipeline/pipeline/create', {
    ...{
      name: 'Peer',
      language: 'en',
      conversation_engine: 'conversation.home_assistant',
      conversation_language: 'en',
    },
    ...{ stt_engine: 'stt.whisper', stt_language: 'en', tts_engine: null, tts_language: null, tts_voice: null },
    ...{ wake_word_entity: null, wake_word_id: null },
  });

  /** The first byte of each frame of the run that is listening. */
  let handler: number | undefined;
  let unsubscribe = async (): Promise<void> => {};
  return {
    async begin() {
      type Event = { type: string; data?: { runner_data?: { stt_binary_handler_id: number } } };
      function note({ type, data }: Event): void {
        if (type === 'run-start') handler = data?.runner_data?.stt_binary_handler_id;
        if (type === 'stt-vad-end' || type === 'run-end') handler = undefined;
      }
      const run = {
        type: 'assist_pipeline/run',
        pipeline,
        start_stage: 'stt',
        end_stage: 'intent',
        input: { sample_rate: 16_000 },
      };
      unsubscribe = await ha.connection().subscribeMessage(note, run);
      await ha.connection().ping();
    },
    feed(frame) {
      if (handler !== undefined)
        ha.connection().socket?.send(Buffer.concat([Buffer.of(handler), Buffer.copyBytesFrom(frame)]));
    },
    end: () => unsubscribe().catch(() => {}),
    async stop() {
      whisper.close();
      server.close();
    },
  };
}
