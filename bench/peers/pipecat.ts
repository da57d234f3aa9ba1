import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import { defaultModelsDir } from '#models/files';
import { packagePath } from '#runtime/package-path';
import { defaultSttThreads } from '#voice/stt/speech-to-text';
import { fetchVoice } from '#voice/tts/piper-files';
import { DEFAULT_VOICE } from '#voice/tts/speech';
import type { BenchContext } from '../figure.ts';
import type { Side } from '../voice-to-voice/side.ts';
import { fullName, type RaceTool } from '../voice-to-voice/tool.ts';
import { FASTER_WHISPER_REQUIREMENTS, fasterWhisperWeights } from './faster-whisper.ts';
import { PEER_ENV, pythonWith } from './venv.ts';

const REQUIREMENTS = [
  'pipecat-ai[whisper,piper,silero,websocket,openai]==1.15.0',
  'piper-tts==1.8.0',
  'onnxruntime==1.32.0',
  ...FASTER_WHISPER_REQUIREMENTS,
];

interface PipecatOptions {
  /** In place of the scripted model. */
  modelUrl?: string;
  /** In place of faster-whisper. */
  recogniserUrl?: string;
  tool?: RaceTool;
}

type Message = { type: 'turn' | 'replyEnd' | 'stage' | 'reset'; text: string };

/** Pipecat with Silero, faster-whisper and Piper, on the weights and the voice that Sayso uses. */
export function pipecat(context: Pick<BenchContext, 'cacheDir' | 'log'>, { tool, ...urls }: PipecatOptions = {}): Side {
  return {
    name: urls.recogniserUrl ? "Pipecat on Sayso's recogniser" : 'Pipecat',
    async start({ modelUrl, on }) {
      const python = await pythonWith({ name: 'pipecat', requirements: REQUIREMENTS }, context);
      const weights = await fasterWhisperWeights('base', context);
      const voice = await fetchVoice(DEFAULT_VOICE, { modelsDir: defaultModelsDir() });
      const given = { modelUrl, ...urls, weights, voice: voice.path, tool: tool && { ...tool, name: fullName(tool) } };
      const child = spawn(python, [packagePath('bench/peers/pipecat-bot.py'), JSON.stringify(given)], {
        // faster-whisper's default of four threads would slow it down on fewer cores.
        env: { ...PEER_ENV, HF_HUB_OFFLINE: '1', OMP_NUM_THREADS: `${defaultSttThreads()}` },
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const exited = once(child, 'exit');
      const whileAlive = <Result>(work: Promise<Result>): Promise<Result> =>
        Promise.race([work, exited.then(() => Promise.reject(new Error('Pipecat stopped.')))]);

      const [port] = await whileAlive(once(createInterface(child.stdout), 'line'));
      const socket = new WebSocket(`ws://127.0.0.1:${port}`, { perMessageDeflate: false });
      socket.on('message', (data: Buffer, isBinary) => {
        if (isBinary) {
          return on.audio({
            samples: new Int16Array(new Uint8Array(data).buffer),
            sampleRate: voice.config.audio.sample_rate,
          });
        }
        const { type, text }: Message = JSON.parse(data.toString());
        if (type === 'reset') socket.emit('reset');
        else on[type](text);
      });
      await whileAlive(once(socket, 'open'));

      return {
        pid: child.pid as number,
        feed: (frame) => socket.send(frame),
        async reset() {
          socket.send('reset');
          await whileAlive(once(socket, 'reset'));
        },
        async stop() {
          socket.terminate();
          child.kill();
          await exited;
        },
      };
    },
  };
}
