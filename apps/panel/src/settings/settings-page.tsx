import './settings.css';
import { type ReactNode, useState } from 'react';
import type { SettingName } from '#protocol/index';
import {
  Button,
  Choice,
  ColumnPage,
  Form,
  Outcome,
  Problem,
  phrase,
  type SettingsGroup,
  t,
  translated,
  useAction,
  usePanel,
  useStore,
} from '#ui/index.ts';
import { THEMES, theme } from '#ui/theme.ts';
import { logOut } from '../host/login.ts';
import { Slot } from '../shell/slot.tsx';
import { checkChanges } from './check-changes.ts';
import { GROUPS } from './groups.ts';
import { withLabels } from './labelled.ts';
import { type Shown, textOf } from './model-choice.ts';
import { ModelForm } from './model-form.tsx';
import { SettingField } from './setting-field.tsx';
import { Spending } from './spending.tsx';
import { useShownSettings } from './use-shown-settings.ts';

function GroupForm({ group: { title, about, fields }, shown }: { group: SettingsGroup; shown: Shown }): ReactNode {
  const { client } = usePanel();
  // Only what was edited here is sent, so that nothing that was saved elsewhere is lost. Null removes a secret.
  const [changes, setChanges] = useState<Record<string, string | null>>({});
  const [remark, setRemark] = useState('');
  const action = useAction(fields.map(({ name }) => shown[name]));
  function value(name: SettingName): string {
    // A menu may have an empty choice that stands for the default.
    const isUnset = shown[name].source === 'default' && fields.some((one) => one.name === name && one.choices?.['']);
    return changes[name] ?? (isUnset ? '' : textOf(shown[name]));
  }

  function change(name: SettingName, next: string | null): void {
    const { [name]: _earlier, ...others } = changes;
    setChanges(shown[name].secret && next?.trim() === '' ? others : { ...others, [name]: next });
    action.reset();
  }

  async function save(): Promise<string> {
    setRemark('');
    if (Object.keys(changes).length === 0) return phrase('Nothing was changed.');
    const { note, doubt } = await checkChanges(client, changes);
    setRemark(doubt || note);
    await client.call('settings.save', { changes }).catch((error: unknown) => {
      throw new Error(withLabels(error, fields));
    });
    // What was typed while it was being saved stays.
    setChanges((now) => Object.fromEntries(Object.entries(now).filter(([name, text]) => text !== changes[name])));
    // The outcome is translated as it is shown, because this save may change the language.
    return phrase('Saved.');
  }

  return (
    <Form className="card stack" aria-label={t(title)} onSubmit={() => action.run(save)}>
      <div>
        <h2>{t(title)}</h2>
        <p className="hint">{t(about)}</p>
      </div>
      <div className="fields">
        {fields
          .filter(({ name, when }) => (shown[name].secret && shown[name].source === 'file') || (when?.(value) ?? true))
          .map(({ name, label, hint, choices, other }) => (
            <SettingField
              key={name}
              setting={shown[name]}
              label={t(label)}
              hint={t(hint)}
              choices={choices && translated(choices)}
              other={other && t(other)}
              value={value(name)}
              onValue={(next) => change(name, next)}
              removal={{ chosen: changes[name] === null, onChosen: (chosen) => change(name, chosen ? null : '') }}
            />
          ))}
      </div>
      <Outcome action={{ ...action, done: action.done && `${t(action.done)} ${remark}`.trim() }} />
      <div className="row">
        <Button type="submit" className={Object.keys(changes).length > 0 ? 'primary' : ''}>
          {t('Save')}
        </Button>
      </div>
    </Form>
  );
}

export function SettingsPage(): ReactNode {
  const { shown, error } = useShownSettings();
  const chosenTheme = useStore(theme);
  return (
    <ColumnPage title={t('Settings')}>
      <Problem>{error}</Problem>
      {shown && <ModelForm shown={shown} />}
      {shown && GROUPS.map((group) => <GroupForm key={group.title} group={group} shown={shown} />)}
      <Spending />
      <Slot name="SettingsSection" />
      <section className="card stack">
        <h2>{t('This browser')}</h2>
        <div className="row apart">
          <Choice label={t('Theme')} value={chosenTheme} choices={translated(THEMES)} onValue={theme.set} />
          <a className="button" href="#/start">
            {t('Walk through the setup')}
          </a>
          <Button onClick={logOut}>{t('Log out')}</Button>
        </div>
      </section>
    </ColumnPage>
  );
}
