import { serveWorker } from '#runtime/worker';
import { type Published, writeNetwork } from './write-network.ts';

const methods = {
  convert: ({ published, folder }: { published: Published; folder: string }): void => writeNetwork(published, folder),
};

export type ConvertWorker = typeof methods;
serveWorker(methods);
