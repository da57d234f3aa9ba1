import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer, json } from 'node:stream/consumers';
import { type ModelMessage, streamText } from 'ai';
import { defaultModelsDir } from '#models/files';
import { createLocalModels } from '#models/local/local-models';
import { chatWire } from '#test/scripted-wire';
import { createSpeechToText } from '#voice/stt/speech-to-text';
import { SETTINGS } from '../listening/replay.ts';

/** One of Sayso's engines, lent to a peer over loopback. */
interface Lent {
  url: string;
  close(): Promise<void>;
}

async function lend(
  answer: (request: IncomingMessage, response: ServerResponse) => Promise<unknown>,
  release: () => Promise<void>,
): Promise<Lent> {
  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      console.error(error);
      response.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close() {
      server.close().closeAllConnections();
      return release();
    },
  };
}

/** Takes 16 kHz float samples, and gives their text. Like faster-whisper in the peer, it is told that they are English. */
export async function serveRecogniser(): Promise<Lent> {
  const settings = { ...SETTINGS, language: 'en' };
  const stt = createSpeechToText({ modelsDir: defaultModelsDir() });
  await stt.warm(settings);
  return lend(async (request, response) => {
    const samples = new Float32Array(new Uint8Array(await buffer(request)).buffer);
    response.end((await stt.transcribe(samples, settings)).text);
  }, stt.close);
}

/** Streamed Chat Completions without tools, from the same weights, runtime and prompt cache that Sayso has. */
export async function serveEmbeddedModel(settings: { localModel: string }): Promise<Lent> {
  const models = createLocalModels({ modelsDir: defaultModelsDir() });
  const { model } = await models.open(settings);
  return lend(async (request, response) => {
    const all = chatWire.messages((await json(request)) as Record<string, unknown>);
    const isChat = ({ role }: { role: string }): boolean => role === 'user' || role === 'assistant';
    const left = new AbortController();
    response.on('close', () => left.abort());
    const { textStream } = streamText({
      model,
      instructions: all.flatMap((message) => (isChat(message) ? [] : message.text)).join('\n'),
      messages: all.filter(isChat).map(({ role, text }) => ({ role, content: text }) as ModelMessage),
      abortSignal: left.signal,
    });
    const eventsFor = (chunks: string[]) => chatWire.events({ id: 'local', chunks, calls: [], inputTokens: 0 });
    const send = (event: object): boolean => response.write(`data: ${JSON.stringify(event)}\n\n`);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for await (const text of textStream) eventsFor([text]).tokens.forEach(send);
    eventsFor([]).after.forEach(send);
    response.end('data: [DONE]\n\n');
  }, models.close);
}
