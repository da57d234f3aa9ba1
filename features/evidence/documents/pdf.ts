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
  checkBox?: boolean;
  radioButton?: boolean;
  /** What the field's value is while this check box, or this radio button, is on. */
  exportValue?: string;
  buttonValue?: string;
  rect: [left: number, bottom: number, right: number, top: number];
}

type Printed = { str: string; transform: number[]; width: number; height: number };

/** A box's label is printed on its line, and no further from it than this many points. */
const MAX_LABEL_GAP = 40;

const isBox = ({ checkBox, radioButton }: Annotation): boolean => Boolean(checkBox || radioButton);

function labelBeside({ rect: [left, bottom, right, top] }: Annotation, printed: Printed[]): string | undefined {
  const near = printed.flatMap(({ str, transform: [, , , , x = 0, y = 0], width, height }) => {
    const gap = Math.max(x - right, left - x - width);
    const middle = y + height / 3;
    return /\p{L}/u.test(str) && middle >= bottom && middle <= top && gap <= MAX_LABEL_GAP ? { str, gap } : [];
  });
  return near.sort((a, b) => a.gap - b.gap)[0]?.str.trim();
}

/** A label is in the page's text whether or not its box is ticked, so each box says which it is. */
function stateOf(box: Annotation, printed: Printed[]): string {
  const { fieldName = '', alternativeText, fieldValue, exportValue, buttonValue } = box;
  const own = exportValue ?? buttonValue;
  const isTicked = Boolean(fieldValue) && fieldValue !== 'Off' && (!own || fieldValue === own);
  const option = /^(?:yes|on|off|\d+)$/i.test(own ?? '') && !box.radioButton ? undefined : own;
  const names = new Set([alternativeText || fieldName, labelBeside(box, printed) ?? option].filter(Boolean));
  return `${[...names].join(', ')}: ${isTicked ? 'ticked' : 'not ticked'}`;
}

/** What was filled in, typed over the page or noted beside it. None of that is in the page's own text. */
function wordsOf(annotation: Annotation, printed: Printed[]): string {
  if (isBox(annotation)) return stateOf(annotation, printed);
  const { subtype, fieldName = '', alternativeText, fieldValue, password, options, contentsObj } = annotation;
  if (subtype !== 'Widget') return subtype === 'Link' ? '' : (contentsObj?.str ?? '');
  const values = [fieldValue ?? []]
    .flat()
    .filter(Boolean)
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
      const page = await pdf.getPage(index + 1);
      const annotations: Annotation[] = await page.getAnnotations();
      const items = annotations.some(isBox) ? (await page.getTextContent()).items.filter((item) => 'str' in item) : [];
      pages.push([...text.split('\n'), ...new Set(annotations.map((one) => wordsOf(one, items)).filter(Boolean))]);
    }
    if (!pages.some((lines) => hasText(lines.join('')))) return { cause: 'scanned' };
    const extract = joinParts(pages.map((lines, index) => ({ anchor: `page ${index + 1}`, lines })));
    return (await hasScannedPage(pdf, printed)) ? { ...extract, gap: 'partly scanned' } : extract;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
