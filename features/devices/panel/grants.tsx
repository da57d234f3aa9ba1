import type { ReactNode } from 'react';
import { GRANTS, type Grant } from '#protocol/index';

export const GRANT_LABELS: Record<Grant, string> = {
  locks: 'Locks and doors',
  calendars: 'Calendars',
  mail: 'Mail',
  folders: 'Folders',
  codex: 'Codex, with Folders',
  memories: 'Memories',
  forgetting: 'Forgetting, with Memories',
  servers: 'MCP servers',
  stores: 'Stores',
};

export function Grants({ value, onValue }: { value: Grant[]; onValue(grants: Grant[]): void }): ReactNode {
  const toggle = (grant: Grant): void => onValue(GRANTS.filter((one) => value.includes(one) !== (one === grant)));
  return (
    <fieldset className="grants">
      <legend className="hint">Anyone who can talk to it may also use:</legend>
      {GRANTS.map((grant) => (
        <label key={grant}>
          <input type="checkbox" checked={value.includes(grant)} onChange={() => toggle(grant)} />
          {GRANT_LABELS[grant]}
        </label>
      ))}
    </fieldset>
  );
}
