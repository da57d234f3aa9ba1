const CHARACTERS_PER_TOKEN = 4;

interface Prefixes extends Map<string, Prefixes> {}

/** Gives a function that counts a request's prompt tokens after the longest prefix that an earlier request had. */
export function createPromptCache(): (body: Record<string, unknown>) => number {
  const seen: Prefixes = new Map();
  return ({ tools = [], messages }) => {
    const prompt = JSON.stringify([tools, messages]);
    let [node, uncached] = [seen, 0];
    for (let at = 0; at < prompt.length; at += CHARACTERS_PER_TOKEN) {
      const token = prompt.slice(at, at + CHARACTERS_PER_TOKEN);
      if (!node.has(token)) uncached++;
      const next: Prefixes = node.get(token) ?? new Map();
      node.set(token, next);
      node = next;
    }
    return uncached;
  };
}
