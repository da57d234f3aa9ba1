import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import { serveWorker } from '#runtime/worker';

const BLOCKS = 'p,div,li,tr,br,pre,blockquote,section,h1,h2,h3,h4,h5,h6';

function linesOf(root: Element): string {
  for (const block of root.querySelectorAll(BLOCKS)) block.after('\n');
  for (const cell of root.querySelectorAll('td,th')) cell.after(' ');
  return (root.textContent ?? '').replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' ')).trim();
}

const methods = {
  /** A page's main text, without its menus and scripts. */
  extract(html: string): { title: string; text: string } {
    // HTML may leave out its outer tags, and this parser does not supply them.
    const { document } = parseHTML(
      /<body[\s>]/i.test(html) && /<html[\s>]/i.test(html) ? html : `<html><head></head><body>${html}</body></html>`,
    );
    const title = document.querySelector('title')?.textContent ?? '';
    const article = new Readability(document, { serializer: (node) => linesOf(node as Element) }).parse();
    return { title: article?.title || title, text: article?.content ?? '' };
  },
};

export type ArticleWorker = typeof methods;
serveWorker(methods);
