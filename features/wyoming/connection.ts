import type { Socket } from 'node:net';
import { z } from 'zod';
import type { Needs } from '#agent/index';
import { type EffectiveSettings, toFailure } from '#protocol/index';
import { parseInput } from '#protocol/parse';
import { log } from '#runtime/log';
import { baseLanguage } from '#voice/tts/speech';
import { WHISPER_LANGUAGES } from '#voice/whisper/languages';
import { type Conversing, converse, transcriptSchema } from './conversation.ts';
import { info } from './info.ts';
import { formatSchema, startTranscription, type Transcription } from './transcription.ts';
import { type Speaking, startSpeaking, voiceSchema } from './voice.ts';
import { encodeEvent, readEvents, type Send, type WyomingEvent } from './wire.ts';

const IDLE_MS = 10 * 60_000;

export type Serving = Conversing & Needs<'settings' | 'expect' | 'listening' | 'microphones' | 'tts'>;

const textSchema = z.object({ text: z.string() });

/** Speaks Wyoming on one connection, until it closes or sends something wrong. An unknown event is ignored. */
export async function serveConnection(host: Serving, socket: Socket): Promise<void> {
  const gone = new AbortController();
  const { signal } = gone;
  socket.setNoDelay().setTimeout(IDLE_MS, () => socket.destroy());
  socket.on('close', () => gone.abort());
  const send: Send = (event) => new Promise((resolve) => socket.write(encodeEvent(event), () => resolve()));
  /** What `transcribe` asked for. */
  let language: unknown;
  let hearing: Transcription | undefined;
  let speaking: Speaking | undefined;
  let answering: Promise<void> | undefined;

  function settingsIn(given: unknown): EffectiveSettings {
    const [settings, code] = [host.settings(), typeof given === 'string' ? baseLanguage(given) : ''];
    return WHISPER_LANGUAGES.includes(code) ? { ...settings, language: code } : settings;
  }

  async function fail(error: unknown): Promise<void> {
    if (signal.aborted) return;
    const { code, message } = toFailure(error);
    if (code === 'internal') log.error('a Wyoming request failed', { error });
    await send({ type: 'error', data: { text: message, code } });
    socket.end();
  }

  function startHearing(data: unknown): Transcription {
    const [settings, format] = [settingsIn(language), parseInput(formatSchema, data)];
    const release = host.microphones.admit(settings);
    const started = startTranscription(host.listening, settings, format, () => host.expect(settings, 'anyone'));
    answering = started.text.then((text) => send({ type: 'transcript', data: { text } }), fail).finally(release);
    return started;
  }

  function startVoice(data: unknown): Speaking {
    const started = startSpeaking({
      ...parseInput(voiceSchema, data),
      tts: host.tts,
      settings: host.settings(),
      send,
      signal,
    });
    answering = started.played.catch(fail);
    return started;
  }

  const handlers: Record<string, (event: Required<WyomingEvent>) => unknown> = {
    describe: () => send(info(host.settings())),
    ping: ({ data }) => send({ type: 'pong', data: { text: data.text } }),
    transcribe: ({ data }) => (language = data.language),
    'audio-start': ({ data }) => (hearing ??= startHearing(data)),
    'audio-chunk'({ data, payload }) {
      hearing ??= startHearing(data);
      return hearing.hear(payload);
    },
    async 'audio-stop'() {
      await (hearing ? hearing.stop() : send({ type: 'transcript', data: { text: '' } }));
      hearing = undefined;
      await answering;
    },
    async transcript({ data }) {
      const options = { settings: settingsIn(data.language), signal };
      await send(await converse(host, parseInput(transcriptSchema, data), options));
    },
    async synthesize({ data }) {
      // A stream repeats its whole text this way, for servers that cannot stream.
      if (speaking) return;
      const { text } = parseInput(textSchema, data);
      const whole = startVoice(data);
      whole.write(text);
      whole.end();
      await answering;
    },
    'synthesize-start': ({ data }) => (speaking ??= startVoice(data)),
    'synthesize-chunk': ({ data }) => speaking?.write(parseInput(textSchema, data).text),
    async 'synthesize-stop'() {
      speaking?.end();
      speaking = undefined;
      await answering;
      await send({ type: 'synthesize-stopped' });
    },
  };

  try {
    for await (const { type, data = {}, payload = new Uint8Array() } of readEvents(
      socket.iterator({ destroyOnReturn: false }),
    )) {
      if (!socket.writable) break;
      if (Object.hasOwn(handlers, type)) await handlers[type]?.({ type, data, payload });
    }
  } catch (error) {
    await fail(error);
  } finally {
    socket.destroySoon();
    hearing?.close();
  }
}
