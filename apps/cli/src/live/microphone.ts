import { spawn } from 'node:child_process';
import { json } from 'node:stream/consumers';
import { MICROPHONE_HZ, SaysoError, usageError } from '#protocol/index';
import { packagePath } from '#runtime/package-path';

/** A device that gives no samples for this long counts as lost. It has longer while it opens. */
const SILENT_MS = { opening: 15_000, open: 3000 };
const ADVICE = '`sayso voice-turn --list-devices` lists the microphones, and --device chooses one.';

const startRecorder = (...args: string[]) =>
  spawn(process.execPath, [packagePath('dist/recorder.worker.js'), ...args], { stdio: ['ignore', 'pipe', 'ignore'] });

export async function listMicrophones(): Promise<string[]> {
  const names = await json(startRecorder().stdout).catch(() => {
    throw new SaysoError('audio', "This system's sound devices cannot be reached. `sayso serve` uses a browser's.");
  });
  return (names as string[]).filter((name) => !name.startsWith('NULL '));
}

/** The number of the one device that `wanted` means: a number, a name or part of a name. */
export function chooseDevice(names: string[], wanted: string): number {
  if (/^\d+$/.test(wanted) && Number(wanted) < names.length) return Number(wanted);
  if (names.includes(wanted)) return names.indexOf(wanted);
  const [only, ...others] = names.filter((name) => name.toLowerCase().includes(wanted.toLowerCase()));
  if (only !== undefined && others.length === 0) return names.indexOf(only);
  throw usageError(`${only ? 'More than one' : 'No'} microphone matches "${wanted}". ${ADVICE}`);
}

/** Resolves once the device has given its first samples. */
export async function openMicrophone(device: string | undefined, onSamples: (samples: Int16Array) => void) {
  const child = startRecorder(`${device === undefined ? -1 : chooseDevice(await listMicrophones(), device)}`);
  // The recorder may be blocked inside the sound library, where only SIGKILL stops it.
  const close = (): void => void child.kill('SIGKILL');
  const gone = new Promise<void>((resolve) => child.on('close', resolve).on('error', () => resolve()));
  let watchdog = setTimeout(close, SILENT_MS.opening);
  void gone.then(() => clearTimeout(watchdog));
  let odd: Buffer = Buffer.alloc(0);

  await new Promise<void>((resolve, reject) => {
    void gone.then(() => reject(new SaysoError('audio', `No microphone could be opened. ${ADVICE}`)));
    child.stdout.on('data', (chunk: Buffer) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(close, SILENT_MS.open);
      const bytes = Buffer.concat([odd, chunk]);
      odd = bytes.subarray(bytes.length - (bytes.length % 2));
      const samples = new Int16Array(Uint8Array.from(bytes).buffer, 0, bytes.length >> 1);
      for (let at = 0; at < samples.length; at += MICROPHONE_HZ) onSamples(samples.subarray(at, at + MICROPHONE_HZ));
      resolve();
    });
  });
  const message = 'The microphone stopped. Plug it in and start again: the conversation is kept.';
  return {
    /** Resolves, with the reason, if the device goes away. */
    lost: gone.then(() => new SaysoError('audio', message)),
    close,
  };
}
