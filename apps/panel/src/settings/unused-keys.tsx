import type { ReactNode } from 'react';
import { type Action, phrase, RemoveButton, t, usePanel } from '#ui/index.ts';
import type { Shown } from './model-choice.ts';

const OWNERS = { apiKey: phrase('OpenAI or your own server'), anthropicKey: 'Claude', googleKey: 'Gemini' } as const;

/** The saved keys of the other providers, which can be removed without choosing that provider. */
export function UnusedKeys({ shown, inUse, action }: { shown: Shown; inUse?: string; action: Action }): ReactNode {
  const { client } = usePanel();
  const names = Object.keys(OWNERS) as (keyof typeof OWNERS)[];
  const remove = (name: string): void =>
    action.run(() => client.call('settings.save', { changes: { [name]: null } }).then(() => t('The key is removed.')));
  return names
    .filter((name) => name !== inUse && shown[name].source === 'file')
    .map((name) => (
      <div key={name} className="row">
        <p className="hint">{t('A key for {owner} is saved.', { owner: t(OWNERS[name]) })}</p>
        <RemoveButton
          what={t('the key for {owner}', { owner: t(OWNERS[name]) })}
          loss={t('It is deleted from the settings, and has to be typed again to use that provider.')}
          onRemove={() => remove(name)}
        />
      </div>
    ));
}
