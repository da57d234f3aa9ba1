import { serveWorker } from '#runtime/worker';
import { textOfHtml } from './html.ts';

const methods = { textOfHtml: (html: string): string => textOfHtml(html) };

export type MailTextWorker = typeof methods;
serveWorker(methods);
