import { availableParallelism } from 'node:os';
import { SaysoError } from '#protocol/errors';

/** Beyond this, replies slow down when all are spoken into. `npm run bench -- microphones` measures it. */
const MICROPHONES_PER_CORE = 4;

/** Keeps live sessions to as many as the machine can answer in good time. */
export function createMicrophones() {
  const places = new Set<object>();
  return {
    /** Takes a place, and returns the way to give it back, which may be called twice. It throws `busy` if there is none. */
    admit({ maxMicrophones = MICROPHONES_PER_CORE * availableParallelism() }: { maxMicrophones?: number }): () => void {
      if (places.size >= maxMicrophones) {
        throw new SaysoError(
          'busy',
          `Sayso is busy: it has as many live microphones as it takes (${maxMicrophones}). Close one, or raise the maxMicrophones setting.`,
        );
      }
      const place = {};
      places.add(place);
      return () => void places.delete(place);
    },
  };
}

export type Microphones = ReturnType<typeof createMicrophones>;
