import type { ComponentProps, ReactNode } from 'react';
import type { ShownSetting } from '#protocol/settings';
import { Field } from '../ui/controls.tsx';
import { isOverridden, textOf } from './model-choice.ts';

/** A field for one of the host's settings. One that the environment or a flag overrides shows that value, and why. */
export function SettingField({
  setting,
  ...field
}: ComponentProps<typeof Field> & { setting: ShownSetting }): ReactNode {
  const { secret, source, env } = setting;
  if (isOverridden(setting)) {
    const origin = source === 'flag' ? 'A flag of sayso serve' : `${env} in the environment`;
    const hint = <span className="overridden">{origin} sets this, and wins over a saved value.</span>;
    return <Field {...field} value={secret ? '••••••••' : textOf(setting)} hint={hint} disabled />;
  }
  if (!secret) return <Field {...field} />;
  return <Field type="password" placeholder={source === 'file' ? 'Saved. Type to replace it.' : ''} {...field} />;
}
