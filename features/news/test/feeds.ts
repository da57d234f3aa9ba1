import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { generateRssFeed } from 'feedsmith';

export interface Item {
  title: string;
  description?: string;
  link?: string;
}

export const rssOf = (title: string, items: Item[]): string => generateRssFeed({ title, description: title, items });

/** A site on loopback. A page is a text, or a function that answers by itself. */
export async function startSite(pages: Record<string, string | RequestListener>) {
  const server = createServer((request, response) => {
    const page = pages[new URL(request.url ?? '', 'http://site').pathname];
    if (typeof page === 'function') page(request, response);
    else response.writeHead(page ? 200 : 404, { 'content-type': 'application/xml' }).end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, pages, close: () => server.close().closeAllConnections() };
}
