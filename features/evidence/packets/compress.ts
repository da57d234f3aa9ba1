import { countShared, stemsOf } from '../overlap.ts';
import type { Packet, PacketItem } from '../protocol.ts';
import { GUTTER, renderHeader, renderPacket, renderRequest } from './render.ts';

export type Compressor = (prompt: string) => Promise<string>;

interface Compression {
  /** False when no attempt was both shorter and whole: `text` is then the packet as it was. */
  compressed: boolean;
  text: string;
  /** The ids of the items that `text` holds. */
  sources: string[];
  attempts: number;
}

/** The better half of the items, and every required one. */
const halve = (items: PacketItem[]): PacketItem[] =>
  items.filter(({ why }, index) => why === 'required' || index < items.length / 2);

/** A result counts only if it has the request and each source's locator and digest. */
export async function compressPacket(
  packet: Pick<Packet, 'request' | 'items'>,
  compress: Compressor,
): Promise<Compression> {
  const { request } = packet;
  const idsOf = (items: PacketItem[]): string[] => items.map(({ id }) => id);
  let attempts = 0;
  let tried: string | undefined;
  for (let { items } = packet; ; items = halve(items)) {
    const prompt = renderPacket({ request, items });
    if (prompt === tried) break;
    tried = prompt;
    attempts++;
    const text = await compress(prompt);
    if (!text.includes(renderRequest(request)) || text.length >= prompt.length) break;
    if (items.every((item) => text.includes(renderHeader(item))))
      return { compressed: true, text, sources: idsOf(items), attempts };
  }
  return { compressed: false, text: renderPacket(packet), sources: idsOf(packet.items), attempts };
}

/** Needs no model: of each source it keeps the first line, the lines that share a word with the request, and the next. */
export function keepingRelevantLines(request: string): Compressor {
  const wanted = stemsOf(request);
  const gap = `${GUTTER}…`;
  return async (prompt) => {
    const lines = prompt.split('\n');
    const matters = lines.map((line) => !line.startsWith(GUTTER) || countShared(wanted, line) > 0);
    const kept = lines.map((line, index) =>
      matters[index] || matters[index - 1] || line.length <= gap.length ? line : gap,
    );
    return kept.filter((line, index) => line !== gap || kept[index - 1] !== gap).join('\n');
  };
}
