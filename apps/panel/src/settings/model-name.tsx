import { type ReactNode, useEffect, useId, useState } from 'react';
import { toFailure } from '#protocol/index';
import { usePanel } from '#ui/index.ts';
import { changesFor, type ModelChoice, PROVIDERS, type Shown } from './model-choice.ts';
import { SettingField } from './setting-field.tsx';

interface Props {
  choice: ModelChoice;
  shown: Shown;
  onValue(name: string): void;
}

/**
 * A served model's name, with the provider's own models to choose from. They are asked for when the field is entered,
 * so that no key goes to an address that is half typed.
 */
export function ModelName({ choice, shown, onValue }: Props): ReactNode {
  const { client } = usePanel();
  const listId = useId();
  const provider = JSON.stringify(changesFor({ ...choice, name: '' }, shown));
  const [wanted, setWanted] = useState<{ provider: string }>();
  const [answer, setAnswer] = useState<{ provider: string; models: string[]; problem?: string }>();

  useEffect(() => {
    if (!wanted) return;
    const leaving = new AbortController();
    client.call('model.list', { changes: JSON.parse(wanted.provider) }, leaving.signal).then(
      ({ models }) => setAnswer({ ...wanted, models }),
      (error) => leaving.signal.aborted || setAnswer({ ...wanted, models: [], problem: toFailure(error).message }),
    );
    return () => leaving.abort();
  }, [client, wanted]);

  const { models, problem } = answer?.provider === provider ? answer : { models: undefined, problem: undefined };
  const owner = choice.provider === 'server' ? 'The server' : PROVIDERS[choice.provider].label;
  const listed = models && `${owner} offers ${models.length === 1 ? 'one model' : `${models.length} models`}.`;
  return (
    <>
      <SettingField
        setting={shown.model}
        label="Model name"
        hint={problem ?? listed ?? 'Choose from the list, or type a name.'}
        required
        list={listId}
        value={choice.name}
        onFocus={() => setWanted({ provider })}
        onValue={onValue}
      />
      <datalist id={listId}>
        {models?.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
