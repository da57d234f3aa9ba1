import { setTimeout as sleep } from 'node:timers/promises';
import { type Script, startScriptedModel } from '#test/scripted-model';
import { toPcm } from '#voice/tts/speech';
import { type LiveClip, samplesIn } from './clips.ts';
import { judge, type Outcome, type Taken } from './outcome.ts';
import { createPromptCache } from './prompt-cost.ts';
import type { Side, SideEvents } from './side.ts';
import { callBefore, type RaceTool } from './tool.ts';

const MODEL = { firstTokenMs: 300, uncachedTokenMs: 0.05, tokensPerSecond: 60 };
/** No side can start before the model has written the four words of a first clause. */
export const FLOOR_MS = MODEL.firstTokenMs + (3 * 1000) / MODEL.tokensPerSecond;
const FRAME_MS = 20;
/** White noise at about -65 dB. */
const NOISE_PEAK = 0.001;
/** After a reply, in case the side takes a further turn. */
const LINGER_MS = 100;
/** From the end of speech. Longer than any fallback that a side has for ending a turn. */
const GIVE_UP_MS = 8000;
const RESET_MS = 60_000;

/** Passes Sayso's judge, and finds no facts in a conversation. Neither call comes before a reply's sound. */
export const AFTERWARDS = JSON.stringify({
  claimsBacked: true,
  taskDone: true,
  requestDone: true,
  undone: '',
  facts: [],
});

export interface PlayerOptions {
  /** The model calls it once before each answer. */
  tool?: RaceTool;
  giveUpMs?: number;
}

export interface Player {
  pid: number;
  /** Feeds the clip at real-time pace, then room noise until it is answered. `reply` scripts each model call. */
  play(clip: LiveClip, reply: (call: number) => string): Promise<Outcome>;
  stop(): Promise<void>;
}

/** The same noise on every call, so that both sides hear the same samples. */
function roomNoise(): () => number {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return (state / 2 ** 30 - 1) * NOISE_PEAK;
  };
}

function within(ms: number, work: Promise<void>, complaint: string): Promise<void> {
  const late = sleep(ms, undefined, { ref: false }).then(() => Promise.reject(new Error(complaint)));
  return Promise.race([work, late]);
}

/** Starts a side with a scripted model of its own, so that its calls can be counted. */
export async function startPlayer(side: Side, { tool, giveUpMs = GIVE_UP_MS }: PlayerOptions = {}): Promise<Player> {
  let turns: Taken[] = [];
  let stages: Record<string, number> = {};
  let scripted: string[] = [];
  let uncachedTokens = 0;
  let nextReply = (_call: number): string => '';
  const stage = (name: string): void => {
    stages[name] = performance.now();
  };

  const countUncached = createPromptCache();
  const script: Script = (request) => {
    if (!request.body.stream) return AFTERWARDS;
    const call = tool && callBefore(tool, request);
    stage(tool && request.toolResults.length > 0 ? 'model called again' : 'model called');
    const text = nextReply(scripted.length);
    scripted.push(text);
    return call ?? text;
  };
  const model = await startScriptedModel(script, {
    tokensPerSecond: MODEL.tokensPerSecond,
    firstTokenMs({ body }) {
      const tokens = countUncached(body);
      if (body.stream) uncachedTokens += tokens;
      return MODEL.firstTokenMs + tokens * MODEL.uncachedTokenMs;
    },
  });
  const on: SideEvents = {
    stage,
    turn(transcript) {
      stage('turn taken');
      turns.push({ transcript, at: performance.now(), chunks: [] });
    },
    audio: ({ samples, sampleRate }) =>
      turns.at(-1)?.chunks.push({ at: performance.now(), ms: (samples.length * 1000) / sampleRate }),
    replyEnd(text, usedModel = true) {
      const turn = turns.at(-1);
      if (turn) turn.reply = { text, usedModel, at: performance.now() };
    },
  };
  const running = await side.start({ modelUrl: model.url, on }).catch(async (error: unknown) => {
    await model.close();
    throw error;
  });

  return {
    pid: running.pid,
    async play({ samples, speechEnd }, reply) {
      [turns, stages, scripted, uncachedTokens, nextReply] = [[], {}, [], 0, reply];
      const noise = roomNoise();
      const startedAt = performance.now();
      const speechEndAt = startedAt + speechEnd / samplesIn(1);
      const stopAt = (): number => {
        const last = turns.at(-1);
        return last?.reply && last.at > speechEndAt ? last.reply.at + LINGER_MS : speechEndAt + giveUpMs;
      };
      for (let ms = 0; performance.now() < stopAt(); ms += FRAME_MS) {
        const frame = new Float32Array(samplesIn(FRAME_MS)).map(
          (_, at) => (samples[samplesIn(ms) + at] ?? 0) + noise(),
        );
        // A microphone has a frame only once its last sample has been spoken.
        await sleep(Math.max(0, Math.ceil(startedAt + ms + FRAME_MS - performance.now())));
        running.feed(toPcm(frame));
      }
      await within(RESET_MS, running.reset(), `${side.name} did not become idle.`);
      return judge({ turns, stages, scripted, uncachedTokens, speechEndAt });
    },
    async stop() {
      await running.stop();
      await model.close();
    },
  };
}
