import { type ReactNode, useEffect, useId, useState } from 'react';
import { toFailure } from '#protocol/index';
import { t, usePanel } from '#ui/index.ts';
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
  const owner = choice.provider === 'server' ? t('The server') : PROVIDERS[choice.provider].label;
  const listed =
    models && t('{owner} offers {count, plural, one {one model} other {# models}}.', { owner, count: models.length });
  return (
    <>
      <SettingField
        setting={shown.model}
        label={t('Model name')}
        hint={problem ?? listed ?? t('Choose from the list, or type a name.')}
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
