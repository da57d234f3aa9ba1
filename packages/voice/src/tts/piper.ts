import { hash } from 'node:crypto';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-common';
import { createOnce } from '#models/files';
import { ort } from '#models/onnx';
import { messageOf, SaysoError } from '#protocol/errors';
import type { PiperVoice } from './piper-files.ts';
import { inParts, toPcm } from './speech.ts';

/** A frame is about 12 ms of sound. Each chunk is twice the last, and is made while the last one plays. */
const FIRST_CHUNK_FRAMES = 20;
/** The runtime keeps the working memory of the longest chunk. */
const MAX_CHUNK_FRAMES = 80;
/** The vocoder's reach on each side. With this overlap, chunks join into exactly the sound of a single run. */
const OVERLAP_FRAMES = 14;

interface PiperOptions {
  threads: number;
  modelsDir: string;
}

const int64 = (values: number[], dims: number[]): Tensor => new ort.Tensor('int64', values, dims);

async function runFirst(session: InferenceSession, offered: Record<string, Tensor>): Promise<Tensor> {
  const inputs = Object.entries(offered).filter(([name]) => session.inputNames.includes(name));
  return Object.values(await session.run(Object.fromEntries(inputs)))[0] as Tensor;
}

function sliceFrames(frames: Tensor, start: number, end: number): Tensor {
  const [, channels = 0, length = 0] = frames.dims;
  const part = new Float32Array(channels * (end - start));
  for (let channel = 0; channel < channels; channel++) {
    const row = channel * length;
    part.set((frames.data as Float32Array).subarray(row + start, row + end), channel * (end - start));
  }
  return new ort.Tensor('float32', part, [1, channels, end - start]);
}

/** The voice's two halves, as files. The runtime reads a file with far less memory than splitting it takes. */
async function halvesOf(path: string, modelsDir: string) {
  const { size, mtimeMs } = await stat(path);
  const folder = join(modelsDir, 'converted', `piper-${hash('sha256', `${path} ${size} ${mtimeMs}`).slice(0, 16)}`);
  await createOnce(folder, async () => {
    const { splitGraph } = await import('./split-graph.ts');
    const { encoder, vocoder } = splitGraph(await readFile(path));
    await mkdir(`${folder}.part`, { recursive: true });
    for (const [name, graph] of Object.entries({ encoder, vocoder })) {
      await writeFile(join(`${folder}.part`, `${name}.onnx`), graph, { flush: true });
    }
    return `${folder}.part`;
  });
  return { encoder: join(folder, 'encoder.onnx'), vocoder: join(folder, 'vocoder.onnx') };
}

async function openSessions(path: string, { threads, modelsDir }: PiperOptions) {
  const options: InferenceSession.SessionOptions = {
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    enableMemPattern: false,
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  };
  try {
    const { encoder, vocoder } = await halvesOf(path, modelsDir);
    return {
      encoder: await ort.InferenceSession.create(encoder, options),
      vocoder: await ort.InferenceSession.create(vocoder, options),
    };
  } catch (error) {
    throw new SaysoError('model', `${path} is not a usable Piper voice (${messageOf(error)}).`);
  }
}

export async function loadPiper({ path, config }: PiperVoice, options: PiperOptions) {
  const { encoder, vocoder } = await openSessions(path, options);
  const [cut = ''] = vocoder.inputNames;
  const { noise_scale, length_scale, noise_w } = config.inference;
  const scales = new ort.Tensor('float32', [noise_scale, length_scale, noise_w], [3]);
  // Only a voice with several speakers takes this.
  const sid = int64([0], [1]);
  const { _: pad = [], $: stop = [] } = config.phoneme_id_map;
  const idsOf = (symbol: string): number[] => config.phoneme_id_map[symbol]?.concat(pad) ?? [];

  async function* synthesisePart(phonemes: string): AsyncGenerator<Int16Array> {
    const ids = [...`^${phonemes}`].flatMap(idsOf).concat(stop);
    const input = int64(ids, [1, ids.length]);
    const frames = await runFirst(encoder, { input, input_lengths: int64([ids.length], [1]), scales, sid });
    const length = frames.dims[2] ?? 0;
    for (let start = 0, size = FIRST_CHUNK_FRAMES; start < length; size = Math.min(2 * size, MAX_CHUNK_FRAMES)) {
      const from = Math.max(0, start - OVERLAP_FRAMES);
      const to = Math.min(length, start + size + OVERLAP_FRAMES);
      const end = to === length ? length : start + size;
      const sound = (await runFirst(vocoder, { [cut]: sliceFrames(frames, from, to), sid })).data as Float32Array;
      const samplesPerFrame = sound.length / (to - from);
      yield toPcm(sound.subarray((start - from) * samplesPerFrame, (end - from) * samplesPerFrame));
      start = end;
    }
  }

  return {
    async *synthesise(phonemes: string): AsyncGenerator<Int16Array> {
      for (const part of inParts(phonemes)) yield* synthesisePart(part);
    },
    async release() {
      await Promise.all([encoder.release(), vocoder.release()]);
    },
  };
}

export type Piper = Awaited<ReturnType<typeof loadPiper>>;
