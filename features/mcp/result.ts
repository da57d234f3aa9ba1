import type { CallToolResult } from '@ai-sdk/mcp';

interface Part {
  type?: string;
  text?: unknown;
  data?: unknown;
  blob?: unknown;
  mimeType?: string;
  uri?: string;
  name?: string;
  resource?: Part;
}

function textOf(part: Part): string {
  const { text, data, blob, mimeType, uri, name } = part.resource ?? part;
  if (typeof text === 'string') return uri ? `${uri}:\n${text}` : text;
  const base64 = data ?? blob;
  const size = typeof base64 === 'string' && `${Math.ceil(Buffer.byteLength(base64, 'base64') / 1000)} kB, not shown`;
  return `[${[part.type, name, uri, mimeType, size].filter(Boolean).join(', ')}]`;
}

/** A result as text. Images, sound and files are named, and left out. */
export function resultText({ content, structuredContent, toolResult }: CallToolResult): string {
  const parts: Part[] = Array.isArray(content) ? content : [];
  const structured = parts.some(({ type }) => type === 'text') ? undefined : (structuredContent ?? toolResult);
  return [...parts.map(textOf), JSON.stringify(structured) ?? ''].join('\n').trim();
}
