import type { InferenceSession } from 'onnxruntime-common';
import { ort } from '#models/onnx';

export function openSession(path: string, threads: number): Promise<InferenceSession> {
  return ort.InferenceSession.create(path, {
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    // Every window has another length, so a plan of the last run's memory is of no use.
    enableMemPattern: false,
    // An arena would keep the memory of the longest window for ever.
    enableCpuMemArena: false,
    extra: {
      session: {
        // A thread that spins while it waits takes a core from the other stages, and from its own partner.
        intra_op: { allow_spinning: '0' },
        // Without VNNI, x64's quickest int8 product overflows. This picks an exact one on those processors only.
        x64quantprecision: '1',
      },
    },
  });
}
