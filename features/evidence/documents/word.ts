import mammoth from 'mammoth';
import { type Extract, joinParts } from './document.ts';
import { extractHtml } from './html.ts';
import { openOffice } from './office.ts';

/** What stands beside the text, by anchor. Footnotes and text boxes are part of the text. */
const BESIDE = { header: ['header'], footer: ['footer'], comments: ['comments'], diagrams: ['diagramData', 'chart'] };

/** A Word file has no fixed pages, so its headings are its anchors. */
export async function extractWord(bytes: Uint8Array): Promise<Extract> {
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  const { value } = await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, { convertImage });
  const { lines, sections } = extractHtml(value);
  const anchored = sections.map((section) => ({ ...section, anchor: `section ${section.title.split(' > ').at(-1)}` }));

  const file = openOffice(bytes);
  const document = file.main('word/document.xml');
  const parts = Object.entries(BESIDE).map(([anchor, kinds]) => ({ anchor, lines: file.attached(document, kinds) }));
  return joinParts(
    parts.filter((part) => part.lines.length > 0),
    { lines, sections: anchored, links: [], fragments: [] },
  );
}
