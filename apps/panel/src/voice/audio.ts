import type { SpeechFrame } from '#protocol/audio-frames';
import { t } from '#ui/index.ts';
import type { PlayOrder, PlayReport } from '#voice/audio/play-queue';
import { createResampler, type Resampler } from '#voice/audio/resample';
import { fromPcm } from '#voice/audio/samples';
import workletUrl from './audio.worklet.ts?worker&url';
import { INSECURE_ORIGIN, NO_SOUND } from './microphone-problem.ts';

const MICROPHONE = { echoCancellation: true, noiseSuppression: true, autoGainControl: true, channelCount: 1 };
/** With no device to play on, Firefox never starts a context, and so it would hear nothing either. */
const START_MS = 10_000;

interface AudioListeners {
  onSamples(samples: Int16Array): void;
  onPlayed(report: PlayReport): void;
  /** The microphone was unplugged, or its permission withdrawn. Playback goes on. */
  onLost(): void;
}

/** Call it during a click or a key press: browsers let sound start only then. */
export function openAudio({ onSamples, onPlayed, onLost }: AudioListeners) {
  if (!isSecureContext) throw new Error(t(INSECURE_ORIGIN));
  const context = new AudioContext({ latencyHint: 'interactive' });
  const volume = new GainNode(context);
  const resamplers = new Map<number, Resampler>();
  let node: AudioWorkletNode | undefined;
  let source: MediaStreamAudioSourceNode | undefined;
  let closed = false;

  // A phone suspends the context for a call, and does not always resume it.
  const resume = (): void => void (closed || context.resume().catch(() => {}));
  context.onstatechange = resume;
  resume();

  const ready = context.audioWorklet.addModule(workletUrl).then(() => {
    node = new AudioWorkletNode(context, 'sayso', { channelCount: 1, channelCountMode: 'explicit' });
    node.port.onmessage = ({ data }) => closed || (data instanceof Int16Array ? onSamples(data) : onPlayed(data));
    node.connect(volume).connect(context.destination);
    return node;
  });

  function release(): void {
    source?.disconnect();
    for (const track of source?.mediaStream.getTracks() ?? []) track.stop();
  }

  const post = (order: PlayOrder): void => node?.port.postMessage(order);

  return {
    /** Opens the system's default microphone, in place of any earlier one. */
    async listen() {
      const processor = await ready;
      const mediaStream = await navigator.mediaDevices.getUserMedia({ audio: MICROPHONE });
      // The user may have turned the microphone off while the browser was asking for it.
      if (closed) return void mediaStream.getTracks().map((track) => track.stop());
      release();
      source = new MediaStreamAudioSourceNode(context, { mediaStream });
      source.connect(processor);
      for (const track of mediaStream.getTracks()) track.onended = onLost;
      await Promise.race([context.resume(), new Promise((resolve) => setTimeout(resolve, START_MS))]);
      if (!closed && context.state !== 'running') throw new Error(t(NO_SOUND));
    },
    play({ speechId, sampleRate, samples }: SpeechFrame) {
      const resampler = resamplers.get(speechId) ?? createResampler(sampleRate, context.sampleRate);
      resamplers.set(speechId, resampler);
      post({ type: 'add', speechId, samples: resampler.push(fromPcm(samples)) });
    },
    order(order: PlayOrder) {
      if (order.type === 'clear') resamplers.clear();
      else if (order.type === 'speech.end' || order.type === 'speech.cancel') {
        const tail = resamplers.get(order.speechId)?.flush();
        if (tail) post({ type: 'add', speechId: order.speechId, samples: tail });
        resamplers.delete(order.speechId);
      }
      post(order);
    },
    setMuted(muted: boolean) {
      volume.gain.value = muted ? 0 : 1;
    },
    close() {
      closed = true;
      release();
      context.close();
    },
  };
}

export type Audio = ReturnType<typeof openAudio>;
