import { serveWorker } from '#runtime/worker';
import { writeGguf } from './llama-weights.ts';

const api = { writeGguf };

export type GgufApi = typeof api;
serveWorker(api);
