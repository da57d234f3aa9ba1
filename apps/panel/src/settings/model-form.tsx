import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, Form, formatMs, Notice, Outcome, type SettingsField, useAction, usePanel } from '#ui/index.ts';
import { withLabels } from './labelled.ts';
import {
  changesFor,
  choiceFor,
  differing,
  isOverridden,
  type ModelChoice,
  PROVIDERS,
  type Provider,
  type Shown,
} from './model-choice.ts';
import { ModelName } from './model-name.tsx';
import { SettingField } from './setting-field.tsx';
import { UnusedKeys } from './unused-keys.tsx';

const LABELS: SettingsField[] = [
  { name: 'baseUrl', label: 'Server address' },
  { name: 'apiKey', label: 'API key' },
  { name: 'localModel', label: 'Model name' },
];

function ProviderPicker(props: { value: Provider; locked: boolean; onValue(provider: Provider): void }): ReactNode {
  return (
    <div className="providers" role="radiogroup" aria-label="Provider">
      {(Object.keys(PROVIDERS) as Provider[]).map((provider) => (
        <label key={provider}>
          <input
            type="radio"
            name="provider"
            checked={provider === props.value}
            disabled={props.locked && provider !== props.value}
            onChange={() => props.onValue(provider)}
          />
          <strong>{PROVIDERS[provider].label}</strong> <small>{PROVIDERS[provider].where}</small>
        </label>
      ))}
    </div>
  );
}

export function ModelForm({ shown }: { shown: Shown }): ReactNode {
  const { client } = usePanel();
  // The fields that were not edited here follow what is stored.
  const [edited, setEdited] = useState<Partial<ModelChoice>>();
  const [warning, setWarning] = useState<string>();
  const action = useAction([shown.model, shown.localModel, shown.baseUrl]);
  const testing = useRef<AbortController>(undefined);
  useEffect(() => () => testing.current?.abort(), []);
  const choice = { ...choiceFor(shown, edited?.provider), ...edited };
  const { provider } = choice;
  const { label, key } = PROVIDERS[provider];
  const changes = changesFor(choice, shown);

  function change(part: Partial<ModelChoice>): void {
    // A name and a key are for the provider that was shown when they were typed.
    setEdited(part.provider ? part : { ...edited, provider, ...part });
    setWarning(undefined);
    action.reset();
  }

  function run(work: () => Promise<string | undefined>): void {
    action.run(() => work().catch((error: unknown) => Promise.reject(new Error(withLabels(error, LABELS)))));
  }

  async function test(): Promise<string | undefined> {
    testing.current = new AbortController();
    const { signal } = testing.current;
    try {
      const { model, ms, warning } = await client.call('model.test', { changes }, signal);
      setWarning(warning);
      return `${model} answered in ${formatMs(ms)}.${edited ? ' Save to use it.' : ''}`;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  async function save(): Promise<string> {
    testing.current = undefined;
    if (!edited) return 'Nothing was changed.';
    await client.call('settings.save', { changes: differing(changes, shown) });
    setEdited(undefined);
    return choice.key === null ? 'Saved. The key is removed.' : 'Saved. The next request uses this model.';
  }

  return (
    <Form className="card stack" aria-label="Language model" onSubmit={() => run(save)}>
      <div>
        <h2>Language model</h2>
        <p className="hint">
          {provider === 'local'
            ? 'It runs on this machine, and is downloaded when it is first tested or used. The default takes 1.9 GB.'
            : `Your requests, and what Sayso recalls for them, are sent to ${provider === 'server' ? 'this server' : label}.`}
        </p>
      </div>
      <ProviderPicker
        value={provider}
        locked={isOverridden(shown.model)}
        onValue={(next) => change({ provider: next })}
      />
      {provider === 'local' && isOverridden(shown.model) && (
        <Notice tone="warning">{shown.model.env} or a flag chooses the embedded model.</Notice>
      )}
      <div className="fields">
        {(provider === 'server' || (provider === 'openai' && isOverridden(shown.baseUrl))) && (
          <SettingField
            setting={shown.baseUrl}
            label="Server address"
            hint="Any OpenAI-compatible server."
            type="url"
            required
            value={choice.baseUrl}
            onValue={(baseUrl) => change({ baseUrl })}
          />
        )}
        {key && (
          <SettingField
            setting={shown[key]}
            label="API key"
            hint={
              provider === 'server' ? 'Only if the server wants one.' : 'Stored on the host, and never shown again.'
            }
            value={choice.key ?? ''}
            onValue={(value) => change({ key: value })}
            removal={{ chosen: choice.key === null, onChosen: (chosen) => change({ key: chosen ? null : '' }) }}
          />
        )}
        {key ? (
          <ModelName choice={choice} shown={shown} onValue={(name) => change({ name })} />
        ) : (
          <SettingField
            setting={shown.localModel}
            label="Model name"
            required
            value={choice.name}
            onValue={(name) => change({ name })}
          />
        )}
      </div>
      <UnusedKeys shown={shown} inUse={key} action={action} />
      <Outcome action={action} />
      {warning && <Notice tone="warning">{warning}</Notice>}
      <div className="row">
        <Button
          onClick={({ currentTarget }) =>
            action.busy ? testing.current?.abort() : currentTarget.form?.reportValidity() && run(test)
          }
        >
          {action.busy && testing.current ? 'Stop the test' : 'Test'}
        </Button>
        <Button type="submit" className="primary">
          Save
        </Button>
        {action.busy && testing.current && <span className="hint working">Waiting for the model</span>}
      </div>
    </Form>
  );
}
