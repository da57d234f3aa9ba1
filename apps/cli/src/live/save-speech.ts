import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Client } from '#client/client';
import { messageOf, usageError } from '#protocol/index';
import { joinSamples } from '#voice/audio/samples';
import { encodeWav } from '#voice/audio/wav';
import { atOneRate, OUTPUT_HZ } from './one-rate.ts';

/** Refuses, before any turn has run, a file that could not be saved or that is one of the recordings. */
export function checkSpeechPath(path: string, recordings: string[]): void {
  try {
    if (recordings.some((file) => resolve(file) === resolve(path))) throw new Error('it is one of the recordings');
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error('it is a folder');
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw usageError(`--speak cannot write ${path}: ${messageOf(error)}.`);
  }
}

/** Saves all that the host says during `work`. */
export async function savingSpeech(client: Client, path: string, work: () => Promise<void>): Promise<void> {
  const convert = atOneRate();
  const parts: Float32Array[] = [];
  client.on('speech', (frame) => parts.push(convert(frame)));
  await work();
  writeFileSync(path, encodeWav(joinSamples(parts), OUTPUT_HZ));
}
