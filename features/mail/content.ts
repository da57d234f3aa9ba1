import type { ImapFlow, MessageStructureObject as Part } from 'imapflow';
import { startWorker } from '#runtime/worker';
import { downloadText, type Parts } from './imap/parts.ts';
import type { MailTextWorker } from './text/mail-text.worker.ts';

const HTML_MS = 15_000;
/** A plain version this short may only say that the message is in HTML. */
const STUB_CHARACTERS = 200;
const STUB = /\bhtml\b|browser|navigateur|navegador/i;

/** In a thread of its own, which is ended when the time is up: anyone can send markup that takes minutes. */
function textOfHtml(html: string): Promise<string> {
  const worker = startWorker<MailTextWorker>('mail-text');
  return worker
    .call('textOfHtml', html, { signal: AbortSignal.timeout(HTML_MS) })
    .catch(() => '')
    .finally(() => void worker.close());
}

async function textOfParts(imap: ImapFlow, uid: number, parts: Part[]): Promise<string> {
  const texts: string[] = [];
  for (const part of parts) {
    const text = await downloadText(imap, uid, part);
    texts.push(part.type === 'text/html' ? await textOfHtml(text) : text);
  }
  return texts.join('\n\n').trim();
}

/** All the text of a message in the open folder. No attachment is downloaded, and nothing that it links to. */
export async function textOf(imap: ImapFlow, uid: number, { texts, richTexts }: Parts): Promise<string> {
  const text = await textOfParts(imap, uid, texts);
  const isStub = !text || (text.length < STUB_CHARACTERS && STUB.test(text));
  return (isStub && (await textOfParts(imap, uid, richTexts))) || text;
}
