import { join } from 'node:path';
import { defaultModelsDir } from '#models/files';
import { createListening } from '#voice/listening/listening';
import { createSpeechToText } from '#voice/stt/speech-to-text';
import { DEFAULT_VOICE } from '#voice/tts/speech';
import { createTextToSpeech } from '#voice/tts/text-to-speech';
import { median, percentile, type Suite } from '../figure.ts';
import { interruptionsBy, noticedAfterMs, ROOMS } from '../listening/interruptions.ts';
import { isSetAside } from '../listening/set-aside.ts';
import { readClips, spread } from '../transcribe/clips.ts';
import { prepareClips } from '../voice-to-voice/clips.ts';
import { replyFor } from '../voice-to-voice/replies.ts';

const REPLIES = 5;

/** Interruptions through the echo guard and the listener alone, in the time of the audio. It needs no idle machine. */
const suite: Suite = async ({ data, limit, report, log }) => {
  const sources = spread((await readClips(join(data, 'speech'))).filter(isSetAside), limit);
  const interruptions = interruptionsBy(await prepareClips(sources));
  const modelsDir = defaultModelsDir();
  const [stt, tts] = [createSpeechToText({ modelsDir }), createTextToSpeech({ modelsDir })];
  const listening = createListening({ modelsDir, stt });
  try {
    const replies = [];
    for (let turn = 0; turn < REPLIES; turn++) {
      const text = [0, 1].map((call) => replyFor({ turn: 2 * turn + call, turns: 1, call: 0 })).join(' ');
      replies.push(await tts.speak(text, { voice: DEFAULT_VOICE }));
    }
    log(`${interruptions.length} clips`);
    for (const [name, roomFor] of Object.entries(ROOMS)) {
      const times: number[] = [];
      for (const [index, interruption] of interruptions.entries()) {
        // The rooms' delays also come in fives, so each reply meets every one.
        const speech = replies[Math.floor(index / REPLIES) % REPLIES];
        if (!speech) throw new Error('There is no voice.');
        const reply = { ...speech, speechId: 1 };
        times.push(await noticedAfterMs(listening, { ...interruption, room: roomFor(index), reply }));
      }
      const heard = times.filter((ms) => ms > 0);
      report({ name: `${name}-replayed`, unit: 'ms', ours: median(heard) });
      report({ name: `${name}-replayed-p95`, unit: 'ms', ours: percentile(heard, 0.95) });
      report({ name: `${name}-replayed-too-soon`, unit: 'times', ours: times.length - heard.length });
    }
  } finally {
    await listening.close();
    await Promise.all([stt.close(), tts.close()]);
  }
};

export default suite;
