// PDF.js uses built-ins that Node 20 lacks. This adds them on the documents thread only.
import 'core-js/stable/index.js';
import { extractText, getDocumentProxy } from 'unpdf';
import { type Extract, joinParts, type Unreadable } from './document.ts';

const MAX_PAGES = 5000;
/** A scan has no text, or only page numbers. */
const MIN_LETTERS_A_PAGE = 3;

export async function extractPdf(bytes: Uint8Array): Promise<Extract | Unreadable> {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch((error: Error) => {
    if (error.name !== 'PasswordException') throw error;
  });
  if (!pdf) return { cause: 'encrypted' };
  try {
    if (pdf.numPages > MAX_PAGES) return { cause: 'oversized' };
    const { text: pages } = await extractText(pdf);
    if (pages.join('').replace(/\P{L}+/gu, '').length < MIN_LETTERS_A_PAGE * pages.length) return { cause: 'scanned' };
    return joinParts(pages.map((page, index) => ({ anchor: `page ${index + 1}`, lines: page.split('\n') })));
  } finally {
    await pdf.loadingTask.destroy();
  }
}
