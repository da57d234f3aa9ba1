import type { ComponentProps, ReactNode } from 'react';
import type { ShownSetting } from '#protocol/index';
import { Button, Field } from '#ui/index.ts';
import { isOverridden, textOf } from './model-choice.ts';

type Props = ComponentProps<typeof Field> & {
  setting: ShownSetting;
  /** For a secret, whose field is always empty, so that emptying it cannot mean "remove". */
  removal?: { chosen: boolean; onChosen(chosen: boolean): void };
};

/** A field for one of the host's settings. One that the environment or a flag overrides shows that value, and why. */
export function SettingField({ setting, removal, ...field }: Props): ReactNode {
  const { secret, source, env } = setting;
  if (isOverridden(setting)) {
    const origin = source === 'flag' ? 'A flag of sayso serve' : `${env} in the environment`;
    const hint = <span className="overridden">{origin} sets this, and wins over a saved value.</span>;
    return <Field {...field} value={secret ? '••••••••' : textOf(setting)} hint={hint} disabled />;
  }
  if (!secret) return <Field {...field} />;
  if (source !== 'file' || !removal) return <Field type="password" {...field} />;
  const { chosen, onChosen } = removal;
  return (
    <div className="saved-secret">
      <Field
        type="password"
        placeholder={chosen ? 'Save to remove it.' : 'Saved. Type to replace it.'}
        disabled={chosen}
        {...field}
      />
      <Button className="small" onClick={() => onChosen(!chosen)}>
        {chosen ? 'Keep' : 'Remove'} <span className="unseen">the saved {field.label}</span>
      </Button>
    </div>
  );
}
