import { type ComponentProps, type ReactNode, useState } from 'react';
import type { ShownSetting } from '#protocol/index';
import { Button, Field } from '#ui/index.ts';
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
        choices={{ ...choices, [OTHER]: 'Another…' }}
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
    const origin = source === 'flag' ? 'A flag of sayso serve' : `${env} in the environment`;
    const hint = <span className="overridden">{origin} sets this, and wins over a saved value.</span>;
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
