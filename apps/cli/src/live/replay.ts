import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '#client/client';
import { type Failure, MICROPHONE_HZ, SaysoError } from '#protocol/index';
import { untilAborted } from '#runtime/promises';
import { reportFailure } from '#terminal/failure';
import { failedFields, printNoTurn } from '#terminal/turn-output';
import { decodeRecording } from '#voice/audio/decode';
import { toPcm } from '#voice/tts/speech';
import type { LiveFlags } from './options.ts';
import { printTranscript } from './transcript.ts';

const FRAME_MS = { realtime: 20, fast: 500 };
const RETRY_MS = 5;

async function send(client: Client, samples: Int16Array, realtime: boolean, signal: AbortSignal): Promise<void> {
  const frameMs = realtime ? FRAME_MS.realtime : FRAME_MS.fast;
  const length = (frameMs * MICROPHONE_HZ) / 1000;
  for (let start = 0, dueAt = performance.now() + frameMs; start < samples.length; start += length, dueAt += frameMs) {
    if (realtime) await sleep(Math.max(0, dueAt - performance.now()), undefined, { signal });
    while (!client.sendAudio(samples.subarray(start, start + length))) await sleep(RETRY_MS, undefined, { signal });
  }
}

/** Sends each file through a live session of its own. A bad file does not stop the others. */
export async function replayRecordings(
  client: Client,
  { flags, files, signal }: { flags: LiveFlags; files: string[]; signal: AbortSignal },
): Promise<void> {
  const { mode, realtime = false } = flags;
  let current = { file: '', woke: false, ignored: false, dropped: new AbortController() };
  let failure: Failure | undefined;
  const fields = () => ({ file: current.file, ...(mode === 'wake' && { woke: current.woke }) });
  const transcript = printTranscript(client, flags, { fields });
  client.on('live', (event) => {
    if (event.type === 'live.woke') current.woke = true;
    if (event.type === 'live.ignored') current.ignored = true;
    if (event.type === 'live.error') failure = reportFailure(new SaysoError(event.error.code, event.error.message));
  });
  client.on('connection', ({ state }) => state === 'open' || current.dropped.abort());

  async function replay(file: string): Promise<void> {
    const samples = toPcm(await decodeRecording(resolve(file)));
    const start = { ...transcript.request(), mode, speak: flags.speak !== undefined, replay: !realtime };
    await client.call('live.start', start, signal);
    current.dropped = new AbortController();
    if (mode === 'push') await client.call('live.press', { down: true });
    await send(client, samples, realtime, AbortSignal.any([signal, current.dropped.signal])).catch((error: unknown) => {
      throw signal.aborted ? error : new SaysoError('busy', `The connection to Sayso was lost during ${file}.`);
    });
    if (mode === 'push') await client.call('live.press', { down: false });
    await client.call('live.finish', {}, signal);
    await untilAborted(transcript.settled(), signal);
  }

  for (const file of files) {
    [current, failure] = [{ ...current, file, woke: false, ignored: false }, undefined];
    const before = transcript.count();
    await replay(file).catch(async (error: unknown) => {
      failure = reportFailure(error);
      if (!signal.aborted) return;
      await client.call('live.hush', {});
      await client.call('live.stop', {});
    });
    if (failure) printNoTurn(flags, { ...fields(), ...failedFields(failure) });
    else if (transcript.count() === before) {
      printNoTurn(flags, { ...fields(), status: current.ignored && !current.woke ? 'ignored' : 'no-speech' });
    }
    if (signal.aborted) return;
  }
}
