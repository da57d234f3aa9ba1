import type { PacketItem } from '../protocol.ts';

/** Starts each line of a file, so that no file can pass its text off as a locator. */
export const GUTTER = '| ';

export const renderRequest = (request: string): string => `Request: ${request.replace(/\s+/g, ' ')}`;

export function renderHeader({ id, path, startLine, endLine, anchor, digest }: PacketItem): string {
  return `[${id}] ${path}:${startLine}-${endLine}${anchor ? ` (${anchor})` : ''} sha256:${digest}`.replace(/\n/g, ' ');
}

export const renderItem = (item: PacketItem): string =>
  `\n\n${renderHeader(item)}\n${item.text.replace(/^/gm, GUTTER)}`;

/** A packet as text. Its limits of bytes and tokens are limits on this. */
export function renderPacket({ request, items }: { request: string; items: PacketItem[] }): string {
  return renderRequest(request) + items.map(renderItem).join('');
}
