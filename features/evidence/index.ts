import type { Feature } from '#agent/feature';
import { estimateTokens } from '#models/tokens';
import { pruneResults } from './answers/results.ts';
import { answerCommand } from './command.ts';
import { forgetMentions } from './forget.ts';
import { type EvidenceMethod, evidenceHandlers } from './handlers.ts';
import { type EvidenceHost, openLibrary } from './library.ts';
import { assemblePacket } from './packets/packet.ts';
import { renderItem } from './packets/render.ts';
import { answerOptionsSchema } from './protocol.ts';
import { answerTool } from './tool.ts';

export interface EvidenceFeature extends Feature<EvidenceMethod> {
  /** A folder's evidence for a request, as text for a prompt. It is outside text. Empty when nothing is found. */
  packet(request: { dir: string; text: string; maxTokens?: number; signal?: AbortSignal }): Promise<string>;
}

const PROMPT_TOKENS = 4000;

export async function createEvidenceFeature(host: EvidenceHost): Promise<EvidenceFeature> {
  const library = openLibrary(host);
  return {
    handlers: (settings) => evidenceHandlers(host, library, settings),
    tools: (settings) => [answerTool(library, () => settings ?? host.settings())],
    commands: [answerCommand(library)],
    async packet({ dir, text, maxTokens = PROMPT_TOKENS, signal }) {
      // The prompt has the request already, so it is neither repeated nor counted.
      const limits = { maxTokens: maxTokens + estimateTokens(text), maxBytes: Number.POSITIVE_INFINITY };
      const options = { ...answerOptionsSchema.parse({ text }), ...limits };
      const { items } = await assemblePacket(await library.at([dir], signal), options);
      return items.map(renderItem).join('').trim();
    },
    async start() {
      host.features().memory.onForget(forgetMentions);
      await Promise.all([library.dropped.sweep(), pruneResults(host.db)]);
    },
    close: () => library.finder.close(),
  };
}
