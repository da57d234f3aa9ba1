import { createPlayQueue, type PlayOrder } from '#voice/audio/play-queue';
import { createFramer } from './pcm.ts';

registerProcessor(
  'sayso',
  /** The microphone goes in and speech comes out. It posts microphone messages and reports of what it has played. */
  class extends AudioWorkletProcessor {
    hear = createFramer(sampleRate, (message) => this.port.postMessage(message, [message.buffer]));
    queue = createPlayQueue(sampleRate, (report) => this.port.postMessage(report));

    constructor() {
      super();
      this.port.onmessage = ({ data }: MessageEvent<PlayOrder>) => this.queue.order(data);
    }

    process(inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
      const [input, output] = [inputs[0]?.[0], outputs[0]?.[0]];
      if (input) this.hear(input);
      if (output) this.queue.fill(output);
      return true;
    }
  },
);
