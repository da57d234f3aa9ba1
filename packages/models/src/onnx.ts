import { createRequire } from 'node:module';
import type * as OnnxRuntime from 'onnxruntime-common';
import { packagePath } from '#runtime/package-path';

/**
 * The one copy of ONNX Runtime. A session's `run` blocks its thread, so import this only in a worker.
 * `startWorker` has switched the runtime's telemetry off by then.
 */
export const ort: typeof OnnxRuntime = createRequire(import.meta.url)(packagePath('dist/onnxruntime/dist/index.js'));
