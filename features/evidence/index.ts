import { defineFeature } from '#agent/index';
import { estimateTokens } from '#models/tokens';
import { pruneResults } from './answers/results.ts';
import { leaningsOf } from './conversation/leaning.ts';
import { outdatedTurns } from './conversation/stored.ts';
import { documentTools } from './conversation/tools.ts';
import { data } from './data-hooks.ts';
import type { Finder } from './finding/finder.ts';
import { evidenceHandlers } from './handlers.ts';
import { openLibrary } from './library.ts';
import { assemblePacket } from './packets/packet.ts';
import { renderItem } from './packets/render.ts';
import { answerOptionsSchema, protocol } from './protocol.ts';

const TASK = 'evidence';
const PROMPT_TOKENS = 4000;

export interface Evidence {
  /** A folder's evidence for a request, as text for a prompt. It is outside text. Empty when nothing is found. */
  packet(request: { dir: string; text: string; maxTokens?: number; signal?: AbortSignal }): Promise<string>;
  /** The text of a file that is not on disk, by the reader that its name calls for. It is outside text, and is not stored. */
  textOf: Finder['textOf'];
}

declare module '#agent/services' {
  interface Services {
    evidence: Evidence;
  }
}

export const feature = defineFeature({
  needs: ['db', 'home', 'modelsDir', 'embedder', 'events', 'usage', 'settings', 'workspaces'],
  protocol,
  data,
  create(host) {
    const library = openLibrary(host);
    const tools = documentTools(host.db, library);
    return {
      access: 'folders',
      handlers: (settings) => evidenceHandlers(host, library, settings),
      tools: () => tools,
      forTurn: ({ conversationId }) => ({
        leanings: async (asked) =>
          leaningsOf({
            ...asked,
            followsAnswer: asked.previous?.task === TASK,
            hasFiles: await library.hasFiles(conversationId),
          }),
        attachedTask: async () => ((await library.dropped.of(conversationId)) ? TASK : undefined),
      }),
      outdatedTurns: (turnIds, db) => outdatedTurns(db, library, turnIds),
      provides: {
        evidence: {
          textOf: library.finder.textOf,
          async packet({ dir, text, maxTokens = PROMPT_TOKENS, signal }) {
            // The prompt has the request already, so it is neither repeated nor counted.
            const limits = { maxTokens: maxTokens + estimateTokens(text), maxBytes: Number.POSITIVE_INFINITY };
            const options = { ...answerOptionsSchema.parse({ text }), ...limits };
            const { items } = await assemblePacket(await library.at([dir], signal), options);
            return items.map(renderItem).join('').trim();
          },
        },
      },
      async start() {
        await Promise.all([library.dropped.sweep(), pruneResults(host.db)]);
      },
      close: () => library.finder.close(),
    };
  },
});
