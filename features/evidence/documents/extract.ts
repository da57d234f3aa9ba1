import { unzipSync, zipSync } from 'fflate';
import type { Extract, Unreadable } from './document.ts';

export type DocumentFormat = 'pdf' | 'word' | 'excel' | 'slides';

const MAX_XML_BYTES = 64 * 2 ** 20;
const MAX_CHARACTERS = 16 * 2 ** 20;
/** Office wraps a file that has a password in a compound file, with a stream of this name. */
const ENCRYPTED_STREAM = Buffer.from('EncryptedPackage', 'utf16le');

/**
 * An archive of only the XML parts, or undefined if they are too large. Each is cut at the size that it declares, which
 * the parsers' own unpacking does not do.
 */
function xmlOnly(bytes: Uint8Array): Uint8Array | undefined {
  let total = 0;
  const isXml = ({ name }: { name: string }): boolean => /\.(xml|rels)$/.test(name);
  unzipSync(bytes, {
    filter(part) {
      if (isXml(part)) total += Math.max(part.size, part.originalSize);
      return false;
    },
  });
  return total > MAX_XML_BYTES ? undefined : zipSync(unzipSync(bytes, { filter: isXml }), { level: 0 });
}

async function parse(format: DocumentFormat, bytes: Uint8Array): Promise<Extract | Unreadable> {
  if (format === 'pdf') return (await import('./pdf.ts')).extractPdf(bytes);
  if (Buffer.from(bytes).includes(ENCRYPTED_STREAM)) return { cause: 'encrypted' };
  const archive = xmlOnly(bytes);
  if (!archive) return { cause: 'oversized' };
  if (format === 'word') return (await import('./word.ts')).extractWord(archive);
  if (format === 'excel') return (await import('./excel.ts')).extractExcel(archive);
  return (await import('./slides.ts')).extractSlides(archive);
}

/** Never rejects: a file that its parser refuses is damaged. It may take `bytes` over. */
export async function extractDocument(format: DocumentFormat, bytes: Uint8Array): Promise<Extract | Unreadable> {
  const result = await parse(format, bytes).catch((): Unreadable => ({ cause: 'damaged' }));
  const characters = 'lines' in result ? result.lines.reduce((sum, line) => sum + line.length, 0) : 0;
  return characters > MAX_CHARACTERS ? { cause: 'oversized' } : result;
}
