import { unzipSync } from 'fflate';
import type { Extract, Unreadable } from './document.ts';

export type DocumentFormat = 'pdf' | 'word' | 'excel' | 'slides';

const MAX_XML_BYTES = 64 * 2 ** 20;
const MAX_CHARACTERS = 16 * 2 ** 20;
/** Office wraps a file that has a password in a compound file, with a stream of this name. */
const ENCRYPTED_STREAM = Buffer.from('EncryptedPackage', 'utf16le');

function unpackedXmlBytes(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/\.(xml|rels)$/.test(name)) total += originalSize;
      return false;
    },
  });
  return total;
}

async function parse(format: DocumentFormat, bytes: Uint8Array): Promise<Extract | Unreadable> {
  if (format === 'pdf') return (await import('./pdf.ts')).extractPdf(bytes);
  if (Buffer.from(bytes).includes(ENCRYPTED_STREAM)) return { cause: 'encrypted' };
  if (unpackedXmlBytes(bytes) > MAX_XML_BYTES) return { cause: 'oversized' };
  if (format === 'word') return (await import('./word.ts')).extractWord(bytes);
  if (format === 'excel') return (await import('./excel.ts')).extractExcel(bytes);
  return (await import('./slides.ts')).extractSlides(bytes);
}

/** Never rejects: a file that its parser refuses is damaged. It may take `bytes` over. */
export async function extractDocument(format: DocumentFormat, bytes: Uint8Array): Promise<Extract | Unreadable> {
  const result = await parse(format, bytes).catch((): Unreadable => ({ cause: 'damaged' }));
  const characters = 'lines' in result ? result.lines.reduce((sum, line) => sum + line.length, 0) : 0;
  return characters > MAX_CHARACTERS ? { cause: 'oversized' } : result;
}
