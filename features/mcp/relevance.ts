import { exampleVectors } from '#agent/tasks/example-vectors';
import { overlap, type Wording, wordingAmong } from '#agent/tasks/wording';
import { nameInWords } from '#language/words';
import type { Embedder } from '#models/embedder';
import { dot } from '#models/embedding/vector';
import type { McpTool } from './tools.ts';

/** A task with no more tools than this gets them all. */
export const FEW_TOOLS = 12;
const FOR_THE_REQUEST = 8;
const FOR_EACH_EARLIER_REQUEST = 2;
const WORDING_WEIGHT = 0.5;
const MAX_TEXT_CHARACTERS = 300;
const MAX_REQUEST_CHARACTERS = 1500;

interface Index {
  wordingOf(text: string): Wording;
  points: { tool: McpTool; vector: Float32Array; wording: Wording }[];
}

interface Choice {
  /** Each server's tools, and those of them that the task allows. */
  groups: McpTool[][];
  allowed: McpTool[];
  request: string;
  /** What a short follow-up may continue: earlier requests, and tools that were called. Newest first. */
  earlier: { requests: string[]; called: string[] };
  most?: number;
}

export type Relevance = ReturnType<typeof createRelevance>;

/** Chooses tools by meaning and by shared words. */
export function createRelevance({ embedder, cacheDir }: { embedder: Embedder; cacheDir: string }) {
  const indexes = new WeakMap<McpTool[], Promise<Index>>();
  const yielding: Embedder = { ...embedder, embed: (texts) => embedder.embed(texts, { background: true }) };

  async function build(tools: McpTool[]): Promise<Index> {
    const texts = tools.map(({ name, description }) =>
      `${nameInWords(name)}: ${description}`.slice(0, MAX_TEXT_CHARACTERS),
    );
    const [vectors = []] = await exampleVectors({ groups: [texts], embedder: yielding, cacheDir });
    const wordingOf = wordingAmong(texts);
    const points = tools.map((tool, i) => ({
      tool,
      vector: vectors[i] as Float32Array,
      wording: wordingOf(texts[i] as string),
    }));
    return { wordingOf, points };
  }

  function prepare(tools: McpTool[]): Promise<Index> {
    const index = indexes.get(tools) ?? build(tools);
    indexes.set(tools, index);
    index.catch(() => indexes.delete(tools));
    return index;
  }

  return {
    /** Embeds a server's tools ahead of need. */
    prepare,
    /** At most `most` of the allowed tools, in their own order, so that a prompt's prefix is stable. */
    async choose({ groups, allowed, request, earlier, most = FEW_TOOLS }: Choice) {
      if (allowed.length <= most) return allowed;
      const candidates = new Set(allowed);
      const queries = [request, ...earlier.requests].map((text) => text.slice(0, MAX_REQUEST_CHARACTERS));
      const used = groups.filter((tools) => tools.some((tool) => candidates.has(tool)));
      const [vectors, built] = await Promise.all([embedder.embed(queries), Promise.all(used.map(prepare))]);

      const [now = [], ...before] = queries.map((query, i) =>
        built
          .flatMap(({ wordingOf, points }) => {
            const words = wordingOf(query);
            return points
              .filter(({ tool }) => candidates.has(tool))
              .map(({ tool, vector, wording }) => ({
                tool,
                score: dot(vectors[i] as Float32Array, vector) + WORDING_WEIGHT * overlap(words, wording),
              }));
          })
          .sort((a, b) => b.score - a.score)
          .map(({ tool }) => tool),
      );
      const called = earlier.called.flatMap((name) => allowed.find((tool) => tool.name === name) ?? []);
      const carried = [
        ...called.slice(0, FOR_EACH_EARLIER_REQUEST),
        ...before.flatMap((ranked) => ranked.slice(0, FOR_EACH_EARLIER_REQUEST)),
      ];
      const chosen = [...new Set([...now.slice(0, FOR_THE_REQUEST), ...carried])].slice(0, most);
      return allowed.filter((tool) => chosen.includes(tool));
    },
  };
}
