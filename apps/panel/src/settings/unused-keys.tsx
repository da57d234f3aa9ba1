import type { ReactNode } from 'react';
import { type Action, RemoveButton, usePanel } from '#ui/index.ts';
import type { Shown } from './model-choice.ts';

const OWNERS = { apiKey: 'OpenAI or your own server', anthropicKey: 'Claude', googleKey: 'Gemini' } as const;

/** The saved keys of the other providers, which can be removed without choosing that provider. */
export function UnusedKeys({ shown, inUse, action }: { shown: Shown; inUse?: string; action: Action }): ReactNode {
  const { client } = usePanel();
  const names = Object.keys(OWNERS) as (keyof typeof OWNERS)[];
  const remove = (name: string): void =>
    action.run(() => client.call('settings.save', { changes: { [name]: null } }).then(() => 'The key is removed.'));
  return names
    .filter((name) => name !== inUse && shown[name].source === 'file')
    .map((name) => (
      <div key={name} className="row">
        <p className="hint">A key for {OWNERS[name]} is saved.</p>
        <RemoveButton
          what={`the key for ${OWNERS[name]}`}
          loss="It is deleted from the settings, and has to be typed again to use that provider."
          onRemove={() => remove(name)}
        />
      </div>
    ));
}
