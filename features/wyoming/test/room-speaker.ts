import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { deferred } from '#runtime/promises';
import { decodeRecording } from '#voice/audio/decode';
import { fromPcm, joinPcm } from '#voice/audio/samples';
import { encodeWav } from '#voice/audio/wav';
import { toPcm } from '#voice/tts/speech';
import { encodeEvent, readEvents, type WyomingEvent } from '../wire.ts';

const FORMAT = { rate: 16_000, width: 2, channels: 1 };
const CHUNK_SAMPLES = 1600;
const CHUNK_MS = 100;

/** A speaker in a room, which Home Assistant drives through its own Wyoming integration. */
export async function startSatellite(name: string, area: string) {
  const running = deferred<Socket>();
  const sockets: Socket[] = [];
  const transcripts: string[] = [];
  /** Each sound that it was given, as a WAV file. */
  const played: Buffer[] = [];
  const send = (socket: Socket, event: WyomingEvent): boolean => socket.write(encodeEvent(event));

  async function serve(socket: Socket): Promise<void> {
    const satellite = { name, area, attribution: { name, url: '' }, installed: true, description: name, version: null };
    let [sound, rate]: [Int16Array[], number] = [[], 0];
    for await (const { type, data = {}, payload = [] } of readEvents(socket)) {
      if (type === 'describe') send(socket, { type: 'info', data: { satellite } });
      if (type === 'ping') send(socket, { type: 'pong' });
      if (type === 'run-satellite') running.resolve(socket);
      if (type === 'transcript') transcripts.push(String(data.text));
      if (type === 'audio-start') [sound, rate] = [[], Number(data.rate)];
      if (type === 'audio-chunk') sound.push(new Int16Array(Uint8Array.from(payload).buffer));
      if (type !== 'audio-stop') continue;
      played.push(encodeWav(fromPcm(joinPcm(sound)), rate));
      send(socket, { type: 'played' });
    }
  }
  const server = createServer((socket) => {
    sockets.push(socket);
    serve(socket).catch(() => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    port: (server.address() as AddressInfo).port,
    running: running.promise,
    transcripts,
    played,
    /** As after its wake word: the recording at its own pace, then silence until somebody has found its end. */
    async hear(recording: string): Promise<void> {
      const [socket, samples] = [await running.promise, toPcm(await decodeRecording(recording))];
      const before = transcripts.length;
      send(socket, { type: 'run-pipeline', data: { start_stage: 'asr', end_stage: 'tts' } });
      for (let at = 0; transcripts.length === before && socket.writable; at += CHUNK_SAMPLES) {
        const chunk = new Int16Array(CHUNK_SAMPLES);
        chunk.set(samples.subarray(at, at + CHUNK_SAMPLES));
        send(socket, { type: 'audio-chunk', data: FORMAT, payload: Buffer.copyBytesFrom(chunk) });
        await sleep(CHUNK_MS);
      }
    },
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
