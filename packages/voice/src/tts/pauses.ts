import { joinPcm } from '../audio/samples.ts';

/** About -42 dB: above a voice's own hiss, below a soft consonant. */
const QUIET_LEVEL = 250;
const LEAD_MS = 15;
const FADE_OUT_MS = 40;
const PAUSE_MS = { sentence: 280, comma: 130, none: 20 };

function pauseMs(text: string): number {
  const mark = /(\S)["'”’»)]*$/.exec(text.trimEnd())?.[1] ?? '';
  if (/[.!?…。！？]/.test(mark)) return PAUSE_MS.sentence;
  return /[,;:，；]/.test(mark) ? PAUSE_MS.comma : PAUSE_MS.none;
}

/** Passes a clause's sound on as it comes, without the silence around it, and ends it with the pause that suits `text`. */
export async function* withNaturalPauses(
  chunks: AsyncIterable<Int16Array> | Iterable<Int16Array>,
  { text, sampleRate }: { text: string; sampleRate: number },
): AsyncGenerator<Int16Array> {
  const samplesIn = (ms: number): number => Math.round((ms * sampleRate) / 1000);
  const isLoud = (sample: number): boolean => Math.abs(sample) > QUIET_LEVEL;
  let held: Int16Array = new Int16Array();
  let begun = false;
  for await (const chunk of chunks) {
    held = joinPcm([held, chunk]);
    const end = held.findLastIndex(isLoud) + 1;
    if (end === 0) continue;
    yield held.slice(begun ? 0 : Math.max(0, held.findIndex(isLoud) - samplesIn(LEAD_MS)), end);
    held = held.subarray(end);
    begun = true;
  }
  if (!begun) return;
  const fade = samplesIn(FADE_OUT_MS);
  const ending = new Int16Array(fade + samplesIn(pauseMs(text)));
  ending.set(held.subarray(0, fade).map((sample, index) => sample * (1 - index / fade)));
  yield ending;
}
