import { estimateTokens } from '#models/tokens';
import { sha256 } from '#runtime/sha256';
import type { Packet, PacketItem, PacketSize, Passage } from '../protocol.ts';
import { renderItem, renderRequest } from './render.ts';

type Origin = Pick<PacketItem, 'why' | 'via'>;

const LIMITS = ['items', 'bytes', 'tokens'] as const;

/** A packet that is being filled. It never exceeds its limits, and notes all that it turns away. */
export function startSelection({ request, limits }: { request: string; limits: PacketSize }) {
  const items: PacketItem[] = [];
  const heading = renderRequest(request);
  const used = { items: 0, bytes: Buffer.byteLength(heading), tokens: estimateTokens(heading) };
  const receipt: Packet['receipt'] = { limits, used, selected: [], omitted: [], cut: [] };
  const refused = new Set<string>();

  function sizeWith(item: PacketItem): PacketSize {
    const text = renderItem(item);
    const { items, bytes, tokens } = receipt.used;
    return { items: items + 1, bytes: bytes + Buffer.byteLength(text), tokens: tokens + estimateTokens(text) };
  }
  function exceeded(item: PacketItem): keyof PacketSize | undefined {
    const size = sizeWith(item);
    return LIMITS.find((limit) => size[limit] > limits[limit]);
  }

  function cutToFit(item: PacketItem): PacketItem | undefined {
    const lines = item.text.split('\n');
    let best: PacketItem | undefined;
    for (let [least, most] = [1, lines.length - 1]; least <= most; ) {
      const kept = (least + most) >> 1;
      const text = lines.slice(0, kept).join('\n').replace(/\r$/, '');
      const shorter = { ...item, text, digest: sha256(text), endLine: item.startLine + kept - 1 };
      if (exceeded(shorter)) most = kept - 1;
      else [best, least] = [shorter, kept + 1];
    }
    // A heading alone is no evidence.
    return best?.text.trim().includes('\n') ? best : undefined;
  }

  function admit(passage: Passage, origin: Origin): PacketItem | undefined {
    const { root, path, startLine, endLine, anchor, title, text, digest, fileDigest } = passage;
    const locator = { root, path, startLine, endLine };
    const key = JSON.stringify(locator);
    const holder = items.find(
      (item) => item.root === root && item.path === path && item.startLine <= startLine && item.endLine >= endLine,
    );
    if (holder || refused.has(key)) return holder;

    const whole = { id: `E${items.length + 1}`, ...locator, anchor, title, text, digest, fileDigest, ...origin };
    const limit = exceeded(whole);
    const item = !limit ? whole : origin.why === 'required' || limit === 'items' ? undefined : cutToFit(whole);
    if (limit) refused.add(key);
    if (!item) return void (limit && receipt.omitted.push({ ...locator, why: origin.why, limit }));
    if (limit) receipt.cut.push({ id: item.id, lines: endLine - item.endLine });
    receipt.used = sizeWith(item);
    receipt.selected.push(item.id);
    items.push(item);
    return item;
  }

  return {
    items,
    receipt,
    /**
     * The item that holds the passage: a new one, or an earlier one with the same lines. One that does not fit is cut
     * at the end of a line, unless it is required.
     */
    admit,
  };
}
