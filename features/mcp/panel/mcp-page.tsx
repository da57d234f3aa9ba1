import { type ReactNode, useState } from 'react';
import { ColumnPage, Problem, t, useQuery } from '#ui/index.ts';
import { AddServer } from './add-server.tsx';
import { ServerCard } from './server-card.tsx';

export function McpPage(): ReactNode {
  const { data, error } = useQuery('mcp.list', {}, 'mcp');
  const [edited, setEdited] = useState<string[]>([]);
  const setEditing = (name: string, editing: boolean): void =>
    setEdited((names) => (editing ? [...names, name] : names.filter((other) => other !== name)));
  return (
    <ColumnPage title={t('MCP servers')}>
      <p className="lead">
        {t('A server gives Sayso tools. It gets a task of its own, so you can ask for them at once.')}
      </p>
      <Problem>{error ?? data?.error ?? undefined}</Problem>
      {data?.servers.map((server) => (
        <ServerCard
          key={server.name}
          server={server}
          editing={edited.includes(server.name)}
          onEditing={(editing) => setEditing(server.name, editing)}
        />
      ))}
      <AddServer names={data?.servers.map(({ name }) => name)} onFailed={(name) => setEditing(name, true)} />
    </ColumnPage>
  );
}
