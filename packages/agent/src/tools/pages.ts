import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { BYTES_PER_TOKEN } from '#models/tokens';
import { refuse } from '#protocol/index';
import type { ExternalTool } from './tool.ts';

export const PAGE_TOOL = 'result_page';

const KEPT_CHARACTERS = 32_000_000;
const MAX_RESULT_CHARACTERS = 8_000_000;
const KEPT_MS = 3_600_000;
const MIN_PAGE_BYTES = 200;
const MAX_PAGE_BYTES = 16_000;
/** For the sentences that go with a page. */
const MARGIN_BYTES = 200;

/** The size of a page, as JSON, that reaches a model whole beside some other text. */
export function pageBytes(resultTokens: number, beside = ''): number {
  const left = resultTokens * BYTES_PER_TOKEN - Buffer.byteLength(beside) - MARGIN_BYTES;
  return Math.min(MAX_PAGE_BYTES, Math.max(MIN_PAGE_BYTES, left));
}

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

/** The part of a result that is paged, and the small fields that stay beside its first page. */
function split(data: unknown, resultTokens: number): { text: string; rest: object } {
  const { text, ...rest }: { text?: unknown } = Object(data);
  const isSmall = Buffer.byteLength(JSON.stringify(rest)) < pageBytes(resultTokens) / 2;
  return typeof text === 'string' && isSmall ? { text, rest } : { text: JSON.stringify(data), rest: {} };
}

/** Long results are kept in memory for a while, for the conversation that got them. */
export function createPager() {
  const kept = new LRUCache<string, string[]>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: (pages) => pages.reduce((sum, page) => sum + page.length, 0),
    ttl: KEPT_MS,
  });
  function position(result: string, page: number, pages: string[]): string {
    const more = ` For more, call ${PAGE_TOOL} with result "${result}" and page ${page + 1}.`;
    return `This is page ${page} of ${pages.length}.${page < pages.length ? more : ''}`;
  }

  /**
   * The same tool, but long `data` is cut to its first page: its `text` if it has one, and otherwise all of it as JSON.
   * `usualTokens` is the room for a call that no model made. Without it, such a call is not paged.
   */
  const paged = (tool: ExternalTool, usualTokens?: number): ExternalTool => ({
    ...tool,
    async run(input, context) {
      const output = await tool.run(input, context);
      const tokens = context.resultTokens ?? usualTokens;
      if (tokens === undefined || output.data === undefined) return output;
      const { text, rest } = split(output.data, tokens);
      const bytes = pageBytes(tokens, output.say + JSON.stringify(rest));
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
  });

  const tool: ExternalTool<{ result: string; page: number }> = {
    kind: 'external',
    name: PAGE_TOOL,
    description: 'Read another page of a result that was cut short.',
    input: z.object({ result: z.string(), page: z.int().min(1) }),
    effect: 'read',
    access: 'anyone',
    async run({ result, page }, { conversationId, resultTokens = Number.POSITIVE_INFINITY }) {
      const key = `${conversationId} ${result}`;
      const pages = kept.get(key) ?? refuse('That result is no longer kept.');
      const bytes = pageBytes(resultTokens);
      // The pages may have been cut before it was known which model would read them.
      if (Buffer.byteLength(JSON.stringify(pages[page - 1] ?? '')) > bytes) {
        const shorter = paginate(pages.join(''), bytes);
        kept.set(key, shorter);
        const say = `The pages were too long, so they start again. ${position(result, 1, shorter)}`;
        return { say, data: { text: shorter[0] }, outside: true };
      }
      const text = pages[page - 1] ?? refuse(`That result has only ${pages.length} pages.`);
      return { say: position(result, page, pages), data: { text }, outside: true };
    },
  };

  return { paged, tool };
}
