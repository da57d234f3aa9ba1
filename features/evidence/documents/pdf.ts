// PDF.js uses built-ins that Node 20 lacks. This adds them on the documents thread only.
import 'core-js/stable/index.js';
import { extractText, getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { type Extract, joinParts, type Unreadable } from './document.ts';

const MAX_PAGES = 5000;
/** A scan has no text, or only page numbers. */
const MIN_LETTERS_A_PAGE = 3;

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

interface Annotation {
  subtype: string;
  fieldName?: string;
  /** The label that a form's author gave the field. */
  alternativeText?: string;
  fieldValue?: string | string[] | null;
  password?: boolean;
  options?: { exportValue: string; displayValue: string }[];
  contentsObj?: { str: string };
}

/** What was filled in, typed over the page or noted beside it. None of that is in the page's own text. */
function wordsOf(annotation: Annotation): string {
  const { subtype, fieldName = '', alternativeText, fieldValue, password, options, contentsObj } = annotation;
  if (subtype !== 'Widget') return subtype === 'Link' ? '' : (contentsObj?.str ?? '');
  const values = [fieldValue ?? []]
    .flat()
    .filter((value) => value && value !== 'Off')
    .map((value) => options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value);
  return values.length > 0 && !password ? `${alternativeText || fieldName}: ${values.join(', ')}` : '';
}

const hasText = (text: string): boolean => text.replace(/\P{L}+/gu, '').length >= MIN_LETTERS_A_PAGE;

async function hasScannedPage(pdf: Pdf, pages: string[]): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const painting = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  for (const [index, text] of pages.entries()) {
    if (hasText(text)) continue;
    const { fnArray } = await (await pdf.getPage(index + 1)).getOperatorList();
    if (fnArray.some((operation) => painting.includes(operation))) return true;
  }
  return false;
}

export async function extractPdf(bytes: Uint8Array): Promise<Extract | Unreadable> {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch((error: Error) => {
    if (error.name !== 'PasswordException') throw error;
  });
  if (!pdf) return { cause: 'encrypted' };
  try {
    if (pdf.numPages > MAX_PAGES) return { cause: 'oversized' };
    const { text: printed } = await extractText(pdf);
    const pages: string[][] = [];
    for (const [index, text] of printed.entries()) {
      const annotations: Annotation[] = await (await pdf.getPage(index + 1)).getAnnotations();
      pages.push([...text.split('\n'), ...new Set(annotations.map(wordsOf).filter(Boolean))]);
    }
    if (!pages.some((lines) => hasText(lines.join('')))) return { cause: 'scanned' };
    const extract = joinParts(pages.map((lines, index) => ({ anchor: `page ${index + 1}`, lines })));
    return (await hasScannedPage(pdf, printed)) ? { ...extract, gap: 'partly scanned' } : extract;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
