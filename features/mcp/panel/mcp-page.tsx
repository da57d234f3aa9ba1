import type { ReactNode } from 'react';
import { ColumnPage, Problem, useQuery } from '#ui/index.ts';
import { AddServer } from './add-server.tsx';
import { ServerCard } from './server-card.tsx';

export function McpPage(): ReactNode {
  const { data, error } = useQuery('mcp.list', {}, 'mcp');
  return (
    <ColumnPage title="MCP servers">
      <p className="lead">A server gives Sayso tools. It gets a task of its own, so you can ask for them at once.</p>
      <Problem>{error ?? data?.error ?? undefined}</Problem>
      {data?.servers.map((server) => (
        <ServerCard key={server.name} server={server} />
      ))}
      <AddServer />
    </ColumnPage>
  );
}
