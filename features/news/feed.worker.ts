import { serveWorker } from '#runtime/worker';
import { parse } from './parse.ts';

const methods = { parse };

export type FeedWorker = typeof methods;
serveWorker(methods);
