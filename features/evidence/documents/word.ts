import mammoth from 'mammoth';
import type { Extract } from './document.ts';
import { extractHtml } from './html.ts';

/** A Word file has no fixed pages, so its headings are its anchors. */
export async function extractWord(bytes: Uint8Array): Promise<Extract> {
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  const { value } = await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, { convertImage });
  const { lines, sections } = extractHtml(value);
  const anchored = sections.map((section) => ({ ...section, anchor: `section ${section.title.split(' > ').at(-1)}` }));
  return { lines, sections: anchored, links: [], fragments: [] };
}
