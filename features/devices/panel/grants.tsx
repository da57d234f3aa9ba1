import type { ReactNode } from 'react';
import { GRANTS, type Grant } from '#protocol/index';
import { phrase, t } from '#ui/index.ts';

export const GRANT_LABELS: Record<Grant, string> = {
  locks: phrase('Locks and doors'),
  calendars: phrase('Calendars'),
  mail: phrase('Mail'),
  folders: phrase('Folders'),
  codex: phrase('Codex, with Folders'),
  memories: phrase('Memories'),
  forgetting: phrase('Forgetting, with Memories'),
  servers: phrase('MCP servers'),
  stores: phrase('Stores'),
};

export function Grants({ value, onValue }: { value: Grant[]; onValue(grants: Grant[]): void }): ReactNode {
  const toggle = (grant: Grant): void => onValue(GRANTS.filter((one) => value.includes(one) !== (one === grant)));
  return (
    <fieldset className="grants">
      <legend className="hint">{t('Anyone who can talk to it may also use:')}</legend>
      {GRANTS.map((grant) => (
        <label key={grant}>
          <input type="checkbox" checked={value.includes(grant)} onChange={() => toggle(grant)} />
          {t(GRANT_LABELS[grant])}
        </label>
      ))}
    </fieldset>
  );
}
