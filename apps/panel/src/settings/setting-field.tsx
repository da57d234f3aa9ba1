import { type ComponentProps, type ReactNode, useState } from 'react';
import type { ShownSetting } from '#protocol/index';
import { Button, Field, t } from '#ui/index.ts';
import { isOverridden, textOf } from './model-choice.ts';

type Props = ComponentProps<typeof Field> & {
  setting: ShownSetting;
  other?: string;
  /** For a secret, whose field is always empty, so that emptying it cannot mean "remove". */
  removal?: { chosen: boolean; onChosen(chosen: boolean): void };
};

const OTHER = ' other';

/** A menu whose last choice opens a field for any other value. */
function MenuOrText({ other, choices = {}, ...field }: ComponentProps<typeof Field> & { other: string }): ReactNode {
  const [typing, setTyping] = useState(false);
  const isOther = typing || !Object.hasOwn(choices, String(field.value));
  function choose(chosen: string): void {
    setTyping(chosen === OTHER);
    field.onValue(chosen === OTHER ? '' : chosen);
  }
  function type(text: string): void {
    setTyping(true);
    field.onValue(text);
  }
  return (
    <div className="stack tight">
      <Field
        {...field}
        choices={{ ...choices, [OTHER]: t('Another…') }}
        value={isOther ? OTHER : field.value}
        onValue={choose}
      />
      {isOther && <Field label={other} required value={field.value} onValue={type} />}
    </div>
  );
}

/** A field for one of the host's settings. One that the environment or a flag overrides shows that value, and why. */
export function SettingField({ setting, removal, other, ...field }: Props): ReactNode {
  const { secret, source, env } = setting;
  if (isOverridden(setting)) {
    const origin = source === 'flag' ? t('A flag of sayso serve') : t('{env} in the environment', { env });
    const hint = (
      <span className="overridden">{t('{origin} sets this, and wins over a saved value.', { origin })}</span>
    );
    return <Field {...field} value={secret ? '••••••••' : textOf(setting)} hint={hint} disabled />;
  }
  if (other) return <MenuOrText other={other} {...field} />;
  if (!secret) return <Field {...field} />;
  if (source !== 'file' || !removal) return <Field type="password" {...field} />;
  const { chosen, onChosen } = removal;
  return (
    <div className="saved-secret">
      <Field
        type="password"
        placeholder={chosen ? t('Save to remove it.') : t('Saved. Type to replace it.')}
        disabled={chosen}
        {...field}
      />
      <Button className="small" onClick={() => onChosen(!chosen)}>
        <span aria-hidden>{chosen ? t('Keep') : t('Remove')}</span>
        <span className="unseen">
          {chosen
            ? t('Keep the saved {label}', { label: field.label })
            : t('Remove the saved {label}', { label: field.label })}
        </span>
      </Button>
    </div>
  );
}
