import { addScaled, dot } from '#models/embedding/vector';

/** A channel with less than this share of the loudest one's energy does not dilute the mix. */
const ACTIVE_ENERGY_SHARE = 0.01;
const OPPOSED_CORRELATION = -0.5;

/** One channel from many. Speech on one channel keeps its level, and channels in opposite phase do not cancel. */
export function downmix(channels: readonly Float32Array[]): Float32Array {
  const [first = new Float32Array(), ...others] = channels.map((channel) => channel.map(finiteOrZero));
  if (others.length === 0) return first;
  const energies = [first, ...others].map((channel) => dot(channel, channel));
  const active = energies.filter((energy) => energy >= Math.max(...energies) * ACTIVE_ENERGY_SHARE).length;
  const mix = first;
  for (const channel of others) {
    const sign = dot(mix, channel) < OPPOSED_CORRELATION * Math.sqrt(dot(mix, mix) * dot(channel, channel)) ? -1 : 1;
    addScaled(mix, channel, sign);
  }
  return mix.map((sample) => sample / active);
}

/** One NaN in a float file would otherwise stay in the VAD's state for good. */
function finiteOrZero(sample: number): number {
  return Number.isFinite(sample) ? sample : 0;
}
