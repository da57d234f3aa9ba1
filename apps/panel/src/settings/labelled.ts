import { messageOf } from '#protocol/index';
import { type SettingsField, t } from '#ui/index.ts';

/** The host's error about a setting, which names it as a file does, with the labels that the form shows instead. */
export function withLabels(error: unknown, fields: Pick<SettingsField, 'name' | 'label'>[]): string {
  // A name that is also a plain word, such as "voice", counts only where the host names the setting.
  return messageOf(error).replace(/"(?:[^"\\]|\\.)*"|\w+(?= is invalid)|\b[a-z]+[A-Z]\w+/g, (found) => {
    const label = fields.find(({ name }) => name === found)?.label;
    return label ? `“${t(label)}”` : found;
  });
}
