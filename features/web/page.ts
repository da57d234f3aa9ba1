import { z } from 'zod';
import { describedAs, type ExternalTool, type ToolOutput } from '#agent/index';
import { refuse } from '#protocol/index';
import { startWorker } from '#runtime/worker';
import type { ArticleWorker } from './article.worker.ts';
import { type GivenAddresses, givesAddress, pageUrl } from './given-addresses.ts';
import { FOLDER, say } from './replies.ts';
import type { Caller } from './service.ts';

const PAGE_TIMEOUT_MS = 30_000;
const MAX_TITLE_CHARACTERS = 120;
const describeRead = describedAs(FOLDER, 'shall_read');
const READ_OTHER = 'web_read_other';

const input = z.object({ url: z.string().trim().min(1).max(4096) });

/** In a thread of its own, which is ended when the time is up: a page can be made to take minutes. */
function extract(html: string, signal: AbortSignal) {
  const worker = startWorker<ArticleWorker>('article');
  return worker.call('extract', html, { signal }).finally(() => worker.close());
}

export function pageTools(listed: string | undefined, given: GivenAddresses): ExternalTool<z.infer<typeof input>>[] {
  async function read(address: string, { signal, language }: Caller): Promise<ToolOutput> {
    const url = pageUrl(address) ?? refuse(say(language, 'not_address'));
    const { bytes, type } = await (await import('./download.ts')).download({ url, listed, signal, language });
    const sent = new TextDecoder(type.params.get('charset') ?? 'utf-8').decode(bytes);
    const { title, text } = type.essence.includes('html') ? await extract(sent, signal) : { title: '', text: sent };
    if (!text.trim()) refuse(say(language, 'no_text'));
    return {
      say: say(language, 'page_read', { host: url.host }),
      data: { title: title.slice(0, MAX_TITLE_CHARACTERS), text },
      outside: true,
    };
  }
  const shared = {
    kind: 'external',
    paged: 'always',
    input,
    effect: 'read',
    timeoutMs: PAGE_TIMEOUT_MS,
    describe: ({ url }: { url: string }, language: string) =>
      describeRead({ url: pageUrl(url)?.href ?? url }, language),
  } as const;
  return [
    {
      ...shared,
      name: 'web_read',
      description: 'Read a web page whose address the user gave or a search returned.',
      approval: 'after-outside-text',
      askedFor: ({ url }, { own }) => own.some((words) => givesAddress(words, url)),
      async run({ url }, context) {
        if (!given.has(context, url))
          refuse(`That address came from neither the user nor a search. ${READ_OTHER} asks the user about it.`);
        return read(url, context);
      },
    },
    {
      ...shared,
      name: READ_OTHER,
      description: 'Read a web page at any other address. The user is asked first.',
      approval: 'always',
      asksAbout: 'address',
      run: ({ url }, context) => read(url, context),
    },
  ];
}
