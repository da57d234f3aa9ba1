import { dot } from '#models/embedding/vector';
import { BINS, HIGH_BIN, LOW_BIN, type Spectrum } from './spectrum.ts';

const BAND_BINS = 8;
const BANDS = BINS / BAND_BINS;
/** What is left of a sound's power one hop later, in a room that rings for half a second. */
const REVERB = 0.65;
/** The share of a frame's mean power that an overdriven speaker may put in any bin. */
const DISTORTION = 0.003;
/** A room makes single bins this much louder than their band's gain predicts. */
const MARGIN = 8;
/** The echo gain that is assumed at first. It decays with each frame from which the real gain is learned. */
const FIRST_GAIN = 1;
const FIRST_GAIN_DECAY = 0.8;
/** About -70 dB. */
const LEAST_NOISE = 2e-5;
/** The most that the noise estimate may grow in a hop. It is small during playback, or echo would be taken for noise. */
const NOISE_RISE = { playing: 1.001, silent: 1.02 };
/** The share of its previous value that each running average keeps at each hop. */
const MEMORY = { gain: 0.985, level: 0.8, excess: 0.75, match: 0.8, lock: 0.95 };
/** The running similarity of the harmonics, from 0 to 1, at which the delay is known and the sound is surely echo. */
const LOCKED = 0.25;
const SURELY_ECHO = 0.55;
/** Unexplained sound, in nepers summed over bins. One frame counts for at most `MAX_EXCESS`, so a click is not a voice. */
const VOICE_EXCESS = 6;
const MAX_EXCESS = 12;
/** A single frame that is this similar to the reference is not evidence of a voice. */
const ALIKE = { unknownRoom: 0.5, knownRoom: 0.7 };
/** A delay is ruled out once the microphone has been quiet for so many hops that it would have filled with this power. */
const RULED_OUT = { hops: 5, power: 50 };
/** The over-subtraction factor: this multiple of the estimated echo is removed. */
const SUPPRESSION = 2;
/** A sound of about -45 dB or more is a voice when its similarity stays under this for so many hops. */
const [SPEECH_POWER, DISSIMILAR, DISSIMILAR_HOPS] = [2, 0.2, 8];
/** How many hops the delay may have moved by when playback begins again. */
const UNSETTLED_REACH = 16;

/** One guess at the delay between the speaker and the microphone. */
interface Delay {
  /** The reference's power at this delay, with its reverberation. */
  power: Float32Array;
  /** The microphone's running similarity to it: `match` over a syllable, and `lock` over a few words. */
  match: number;
  lock: number;
  /** How much of the microphone's sound this delay leaves unexplained. */
  excess: number;
  /** How often, in this playback, it has promised a loud echo that did not come. */
  misses: number;
}

export interface Verdict {
  /** Someone other than Sayso is making a sound. */
  isVoice: boolean;
  /** For each bin, the gain that removes the echo. */
  withoutEcho: Float32Array;
  /** For each bin, the gain that leaves only the room's noise. */
  onlyNoise: Float32Array;
}

const at = (values: Float32Array, index: number): number => values[index] as number;
const bandOf = (bin: number): number => Math.floor(bin / BAND_BINS);
const blend = (past: number, now: number, memory: number): number => memory * past + (1 - memory) * now;

function sum(values: Float32Array, from = LOW_BIN, to = HIGH_BIN): number {
  let total = 0;
  for (let index = from; index < to; index++) total += at(values, index);
  return total;
}

const bandMean = (power: Float32Array, band: number): number =>
  sum(power, band * BAND_BINS, (band + 1) * BAND_BINS) / BAND_BINS;

const isPossible = ({ misses }: Delay): boolean => misses < RULED_OUT.hops;

const similarity = (a: Spectrum, b?: Spectrum): number => (b ? dot(a.harmonics, b.harmonics) : 0);

/**
 * Tells a voice from the speaker's echo by their spectra: a sound is a voice when no likely delay of the reference
 * explains it. Unlike an adaptive filter, this needs no time to converge and no sample-exact clock.
 */
export function createDoubleTalkDetector(delayCount: number) {
  const delays = Array.from(
    { length: delayCount },
    (): Delay => ({ power: new Float32Array(BINS), match: 0, lock: 0, excess: 0, misses: 0 }),
  );
  const heard = new Float32Array(BANDS);
  const sent = new Float32Array(BANDS);
  const gain = new Float32Array(BANDS).fill(FIRST_GAIN);
  const assumedGain = gain.slice();
  let level: Float32Array | undefined;
  let noise = new Float32Array(BANDS).fill(Infinity);
  let dissimilarHops = 0;

  function trackNoise({ power }: Spectrum, rise: number): void {
    const now = noise.map((_, band) => bandMean(power, band));
    level = level?.map((past, band) => blend(past, at(now, band), MEMORY.level)) ?? now;
    noise = level.map((value, band) => Math.max(LEAST_NOISE, Math.min(1.5 * value, at(noise, band) * rise)));
  }

  function reverberate(played: (Spectrum | undefined)[]): void {
    for (let index = delayCount - 1; index >= 0; index--) {
      const { power } = delays[index] as Delay;
      const [direct, earlier] = [played[index]?.power, delays[index + 1]?.power];
      const spread = direct ? (DISTORTION * sum(direct)) / (HIGH_BIN - LOW_BIN) : 0;
      for (let bin = 0; bin < BINS; bin++)
        power[bin] = Math.max(direct ? at(direct, bin) + spread : 0, earlier ? REVERB * at(earlier, bin) : 0);
    }
  }

  function excessOver({ power }: Spectrum, delay: Delay, next = delay): number {
    let total = 0;
    for (let bin = LOW_BIN; bin < HIGH_BIN && total < MAX_EXCESS; bin++) {
      const echo = at(gain, bandOf(bin)) * Math.max(at(delay.power, bin), at(next.power, bin));
      const ratio = at(power, bin) / (MARGIN * (echo + at(noise, bandOf(bin))));
      if (ratio > 1) total += Math.log(ratio);
    }
    return Math.min(MAX_EXCESS, total);
  }

  function learn({ power }: Spectrum, delay: Delay): void {
    const least = (2 * DISTORTION * sum(delay.power)) / (HIGH_BIN - LOW_BIN);
    for (let band = 0; band < BANDS; band++) {
      // Where the speaker is silent, as it is around a chime's notes, the microphone says nothing about the gain.
      if (bandMean(delay.power, band) < least) continue;
      assumedGain[band] = at(assumedGain, band) * FIRST_GAIN_DECAY;
      heard[band] = blend(at(heard, band), bandMean(power, band), MEMORY.gain);
      sent[band] = blend(at(sent, band), bandMean(delay.power, band), MEMORY.gain);
      gain[band] = Math.max(at(assumedGain, band), at(heard, band) / (at(sent, band) + LEAST_NOISE));
    }
  }

  function masks({ power }: Spectrum, likely: Delay[]): Omit<Verdict, 'isVoice'> {
    const onlyNoise = power.map((value, bin) => Math.min(1, Math.sqrt(at(noise, bandOf(bin)) / value)));
    const withoutEcho = power.map((value, bin) => {
      let loudest = 0;
      for (const delay of likely) loudest = Math.max(loudest, at(delay.power, bin));
      return Math.max(at(onlyNoise, bin), 1 - (SUPPRESSION * at(gain, bandOf(bin)) * loudest) / (value + LEAST_NOISE));
    });
    return { withoutEcho, onlyNoise };
  }

  return {
    /** Measures the room's noise again, from the frames just before a playback. */
    measureNoise(frames: Spectrum[]) {
      level = undefined;
      for (const frame of frames) trackNoise(frame, Infinity);
    },
    /** Playback begins again, perhaps through another speaker. */
    restart() {
      for (const delay of delays) delay.misses = 0;
    },
    /** `played` has the speaker's frame at each delay, the shortest first. `settled` says that the delay has not just moved. */
    judge(microphone: Spectrum, played: (Spectrum | undefined)[], settled: boolean): Verdict {
      trackNoise(microphone, played[0] ? NOISE_RISE.playing : NOISE_RISE.silent);
      reverberate(played);
      const isLoud = sum(microphone.power) > 4 * BAND_BINS * sum(noise, bandOf(LOW_BIN), bandOf(HIGH_BIN));
      const likes = delays.map((delay, index) => {
        const frame = played[index];
        const like = isLoud ? similarity(microphone, frame) : 0;
        delay.match = blend(delay.match, like, MEMORY.match);
        if (isLoud && frame) delay.lock = blend(delay.lock, like, MEMORY.lock);
        if (!isLoud && frame && sum(frame.power) > RULED_OUT.power) delay.misses++;
        if (delay.lock > SURELY_ECHO) delay.misses = 0;
        return like;
      });

      const best = delays.reduce((a, b) => (b.lock > a.lock ? b : a));
      const bestIndex = delays.indexOf(best);
      const isLocked = best.lock > LOCKED && isPossible(best);
      const isKnown = isLocked && settled;
      const near = (reach: number): Delay[] =>
        isLocked ? delays.slice(Math.max(0, bestIndex - reach), bestIndex + reach + 1) : delays;
      // A voice of the same pitch resembles the reference at some delay, so similarity counts only where an echo can be.
      const possible = isKnown ? near(1) : delays.filter(isPossible);
      delays.forEach((delay, index) => {
        // However loud, a frame so like the reference is no sign of a voice: the volume may have been turned up.
        const isAlike =
          possible.includes(delay) && (likes[index] as number) > ALIKE[isKnown ? 'knownRoom' : 'unknownRoom'];
        delay.excess = blend(
          delay.excess,
          isAlike ? 0 : excessOver(microphone, delay, delays[index - 1]),
          MEMORY.excess,
        );
      });
      const likely = [...near(settled ? 1 : UNSETTLED_REACH), ...delays.filter(({ match }) => match > LOCKED)];
      const match = Math.max(0, ...possible.map((delay) => delay.match));

      // Before the gain is known, an echo could explain almost any sound, so only similarity tells them apart.
      const isDissimilar =
        !isLocked &&
        Math.min(...assumedGain) > FIRST_GAIN / 100 &&
        isLoud &&
        match < DISSIMILAR &&
        sum(microphone.power) > SPEECH_POWER;
      dissimilarHops = isDissimilar ? dissimilarHops + 1 : 0;
      const isUnexplained = (isKnown || match < SURELY_ECHO) && likely.every(({ excess }) => excess > VOICE_EXCESS);

      const isExplained = likely.some(({ excess }) => excess < VOICE_EXCESS / 3);
      const isOnlyEcho = isLocked
        ? best.match > SURELY_ECHO || (isExplained && (best.match > LOCKED || !isLoud))
        : isExplained && !isDissimilar && played.every(Boolean);
      // A voice's first frames must not raise the gain, which would then explain the rest.
      const isSudden =
        excessOver(microphone, best) >= MAX_EXCESS &&
        (isKnown ? (likes[bestIndex] as number) < ALIKE.knownRoom : !isPossible(best));
      if (isOnlyEcho && !isSudden && played[bestIndex]) learn(microphone, best);

      const { withoutEcho, onlyNoise } = masks(microphone, near(1));
      if (isDissimilar) withoutEcho.fill(1);
      return { isVoice: isUnexplained || dissimilarHops >= DISSIMILAR_HOPS, withoutEcho, onlyNoise };
    },
  };
}
