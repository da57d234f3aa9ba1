import { createReference, type Reference } from './reference.ts';

export interface EchoGuard extends Pick<Reference, 'play' | 'pause' | 'resume'> {
  filter(samples: Float32Array, nowMs: number): Float32Array;
  flush(): Float32Array;
}

export function createEchoGuard(): EchoGuard {
  const { play, pause, resume } = createReference();
  return { play, pause, resume, filter: (samples) => samples, flush: () => new Float32Array() };
}
