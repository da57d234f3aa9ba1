import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parse } from 'yaml';
import { packagePath } from '#runtime/package-path';

const DAYS = 16;

/** Connects the servers of `servers.yaml` to a home. */
export function writeServers(home: string): void {
  const servers: Record<string, Record<string, string>> = parse(
    readFileSync(packagePath('bench/reach/servers.yaml'), 'utf8'),
  );
  const entries = Object.entries(servers).map(([server, described]) => {
    const folder = join(home, server);
    const tools = Object.entries(described).map(([name, description]) => ({
      name,
      description,
      inputSchema: { type: 'object', properties: { target: { type: 'string' }, value: { type: 'string' } } },
    }));
    mkdirSync(folder);
    writeFileSync(join(folder, 'tools.json'), JSON.stringify(tools));
    return [server, { command: process.execPath, args: [packagePath('test/fixtures/mcp-server.mjs'), folder] }];
  });
  writeFileSync(join(home, 'mcp.json'), JSON.stringify({ mcpServers: Object.fromEntries(entries) }));
}

/** One answer that serves as a place, a forecast and a page of search results. */
export async function startWebServices(): Promise<{ url: string; close(): void }> {
  const each = <Value>(of: (day: number) => Value): Value[] => Array.from({ length: DAYS }, (_, day) => of(day));
  const answer = JSON.stringify({
    results: [
      {
        name: 'Leeds',
        latitude: 53.8,
        longitude: -1.5,
        url: 'https://example.com/',
        title: 'A page',
        content: 'Some text.',
      },
    ],
    current: { temperature_2m: 8, weather_code: 61, wind_speed_10m: 12 },
    daily: {
      time: each((day) => new Date(Date.now() + day * 86_400_000).toISOString().slice(0, 10)),
      weather_code: each(() => 61),
      temperature_2m_max: each(() => 9),
      temperature_2m_min: each(() => 4),
      precipitation_probability_max: each(() => 80),
    },
  });
  const server = createServer((_request, response) =>
    response.setHeader('content-type', 'application/json').end(answer),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
