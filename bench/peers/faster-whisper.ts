import { execFile, spawn } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { createOnce, defaultModelsDir, fetchModelFile } from '#models/files';
import { packagePath } from '#runtime/package-path';
import { PUBLISHER_FILES, whisperRepo } from '#voice/whisper/model-files';
import type { BenchContext } from '../figure.ts';
import { PEER_ENV, pythonWith } from './venv.ts';

type Context = Pick<BenchContext, 'cacheDir' | 'log'>;

export const FASTER_WHISPER_REQUIREMENTS = ['faster-whisper==1.2.1', 'ctranslate2==4.9.5'];

/** PyAV 19 lacks an option with which faster-whisper opens a file. */
const python = (context: Context): Promise<string> =>
  pythonWith(
    { name: 'faster-whisper', requirements: [...FASTER_WHISPER_REQUIREMENTS, 'safetensors', 'av==17.1.0'] },
    context,
  );

/** A folder for `WhisperModel`, converted from the same publisher's weights that Sayso uses. */
export function fasterWhisperWeights(size: string, context: Context): Promise<string> {
  const target = join(context.cacheDir, `ctranslate2-whisper-${size}`);
  return createOnce(target, async () => {
    let source = '';
    for (const path of [...PUBLISHER_FILES, 'generation_config.json']) {
      source = dirname(await fetchModelFile({ repo: whisperRepo(size), path }, { modelsDir: defaultModelsDir() }));
    }
    context.log(`converting Whisper ${size} for faster-whisper`);
    const folder = `${target}.part`;
    await rm(folder, { recursive: true, force: true });
    const script = packagePath('bench/peers/convert-ctranslate2.py');
    await promisify(execFile)(await python(context), [script, source, folder], { env: PEER_ENV });
    return folder;
  });
}

export interface Timed {
  text: string;
  ms: number;
}

export interface PeerTranscriber {
  transcribe(path: string): Promise<Timed>;
  close(): void;
}

/** A resident faster-whisper: int8, beam 1, English. It times itself, from the file's path to its text. */
export async function startFasterWhisper(
  { size, threads }: { size: string; threads: number },
  context: Context,
): Promise<PeerTranscriber> {
  const script = packagePath('bench/peers/serve-faster-whisper.py');
  const child = spawn(await python(context), [script, await fasterWhisperWeights(size, context), `${threads}`], {
    env: PEER_ENV,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async transcribe(path) {
      child.stdin.write(`${JSON.stringify(path)}\n`);
      const { value, done } = await lines.next();
      if (done) throw new Error('faster-whisper stopped.');
      return JSON.parse(value);
    },
    close: () => child.stdin.end(),
  };
}
