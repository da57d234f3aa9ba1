import { type ReactNode, useEffect, useRef, useState } from 'react';
import {
  Button,
  Form,
  formatMs,
  Notice,
  Outcome,
  phrase,
  type SettingsField,
  t,
  useAction,
  usePanel,
} from '#ui/index.ts';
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

const LABELS: Pick<SettingsField, 'name' | 'label'>[] = [
  { name: 'baseUrl', label: phrase('Server address') },
  { name: 'apiKey', label: phrase('API key') },
  { name: 'localModel', label: phrase('Model name') },
];

function ProviderPicker(props: { value: Provider; locked: boolean; onValue(provider: Provider): void }): ReactNode {
  return (
    <div className="providers" role="radiogroup" aria-label={t('Provider')}>
      {(Object.keys(PROVIDERS) as Provider[]).map((provider) => (
        <label key={provider}>
          <input
            type="radio"
            name="provider"
            checked={provider === props.value}
            disabled={props.locked && provider !== props.value}
            onChange={() => props.onValue(provider)}
          />
          <strong>{t(PROVIDERS[provider].label)}</strong> <small>{t(PROVIDERS[provider].where)}</small>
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
      const answered = t('{model} answered in {time}.', { model, time: formatMs(ms) });
      return edited ? `${answered} ${t('Save to use it.')}` : answered;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  async function save(): Promise<string> {
    testing.current = undefined;
    if (!edited) return t('Nothing was changed.');
    await client.call('settings.save', { changes: differing(changes, shown) });
    setEdited(undefined);
    return choice.key === null ? t('Saved. The key is removed.') : t('Saved. The next request uses this model.');
  }

  return (
    <Form className="card stack" aria-label={t('Language model')} onSubmit={() => run(save)}>
      <div>
        <h2>{t('Language model')}</h2>
        <p className="hint">
          {provider === 'local'
            ? t('It runs on this machine, and is downloaded when it is first tested or used. The default takes 1.9 GB.')
            : provider === 'server'
              ? t('Your requests, and what Sayso recalls for them, are sent to this server.')
              : t('Your requests, and what Sayso recalls for them, are sent to {label}.', { label })}
        </p>
      </div>
      <ProviderPicker
        value={provider}
        locked={isOverridden(shown.model)}
        onValue={(next) => change({ provider: next })}
      />
      {provider === 'local' && isOverridden(shown.model) && (
        <Notice tone="warning">{t('{env} or a flag chooses the embedded model.', { env: shown.model.env })}</Notice>
      )}
      <div className="fields">
        {(provider === 'server' || (provider === 'openai' && isOverridden(shown.baseUrl))) && (
          <SettingField
            setting={shown.baseUrl}
            label={t('Server address')}
            hint={t('Any OpenAI-compatible server.')}
            type="url"
            required
            value={choice.baseUrl}
            onValue={(baseUrl) => change({ baseUrl })}
          />
        )}
        {key && (
          <SettingField
            setting={shown[key]}
            label={t('API key')}
            hint={
              provider === 'server'
                ? t('Only if the server wants one.')
                : t('Stored on the host, and never shown again.')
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
            label={t('Model name')}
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
          {action.busy && testing.current ? t('Stop the test') : t('Test')}
        </Button>
        <Button type="submit" className="primary">
          {t('Save')}
        </Button>
        {action.busy && testing.current && <span className="hint working">{t('Waiting for the model')}</span>}
      </div>
    </Form>
  );
}
