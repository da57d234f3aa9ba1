import { serveWorker } from '#runtime/worker';
import { type DocumentFormat, extractDocument } from './extract.ts';

const methods = {
  extract: ({ format, bytes }: { format: DocumentFormat; bytes: Uint8Array }) => extractDocument(format, bytes),
};

export type DocumentsWorker = typeof methods;
serveWorker(methods);
