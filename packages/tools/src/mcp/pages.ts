import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { refuse } from '../everyday/refuse.ts';
import type { ExternalTool } from '../tool.ts';

export const PAGE_TOOL = 'result_page';

const KEPT_CHARACTERS = 32_000_000;
const MAX_RESULT_CHARACTERS = 8_000_000;
const KEPT_MS = 3_600_000;

/** Pieces that join to the text, each within `bytes` once it is written as JSON. */
export function paginate(text: string, bytes: number): string[] {
  const pages: string[] = [];
  for (let start = 0; start < text.length; ) {
    let page = text.slice(start, start + bytes);
    for (
      let size = bytes + 1;
      page.length > 2;
      page = page.slice(0, Math.max(2, Math.floor((page.length * bytes) / size)))
    ) {
      size = Buffer.byteLength(JSON.stringify(page));
      if (size <= bytes) break;
    }
    if (start + page.length < text.length) {
      const lineEnd = page.lastIndexOf('\n') + 1;
      page = lineEnd > page.length * 0.8 ? page.slice(0, lineEnd) : page.replace(/(?<=.)[\ud800-\udbff]$/s, '');
    }
    pages.push(page);
    start += page.length;
  }
  return pages;
}

export interface Pager {
  /** The same tool, but a long `data.text` is cut to its first page. */
  paged<Input>(tool: ExternalTool<Input>, bytes: number): ExternalTool<Input>;
  /** Reads the other pages. */
  tool: ExternalTool<{ result: string; page: number }>;
}

/** Long results are kept in memory for a while, for the conversation that got them. */
export function createPager(): Pager {
  const kept = new LRUCache<string, string[]>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: (pages) => pages.reduce((sum, page) => sum + page.length, 0),
    ttl: KEPT_MS,
  });
  function position(result: string, page: number, pages: string[]): string {
    const more = ` For more, call ${PAGE_TOOL} with result "${result}" and page ${page + 1}.`;
    return `This is page ${page} of ${pages.length}.${page < pages.length ? more : ''}`;
  }

  return {
    paged: (tool, bytes) => ({
      ...tool,
      async run(input, context) {
        const output = await tool.run(input, context);
        const { text, ...rest }: { text?: unknown } = Object(output.data);
        if (typeof text !== 'string') return output;
        const pages = paginate(text.slice(0, MAX_RESULT_CHARACTERS), bytes);
        if (pages.length <= 1) return output;
        const result = randomUUID().slice(0, 8);
        kept.set(`${context.conversationId} ${result}`, pages);
        const cut = text.length > MAX_RESULT_CHARACTERS ? ' Its end was too long to keep.' : '';
        return {
          ...output,
          say: `${output.say}${cut} ${position(result, 1, pages)}`,
          data: { ...rest, text: pages[0] },
        };
      },
    }),
    tool: {
      kind: 'external',
      name: PAGE_TOOL,
      description: 'Read another page of a result that was cut short.',
      input: z.object({ result: z.string(), page: z.int().min(1) }),
      effect: 'read',
      async run({ result, page }, { conversationId }) {
        const pages = kept.get(`${conversationId} ${result}`) ?? refuse('That result is no longer kept.');
        const text = pages[page - 1] ?? refuse(`That result has only ${pages.length} pages.`);
        return { say: position(result, page, pages), data: { text }, outside: true };
      },
    },
  };
}
