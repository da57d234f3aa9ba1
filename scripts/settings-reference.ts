import { describeSetting, settingNames, settingsSchema } from '#protocol/settings';

export function settingsReference(): string {
  const defaults = settingsSchema.parse({});
  const rows = settingNames.map((name) => {
    const { env, secret, description } = describeSetting(name);
    const usual = defaults[name] === undefined ? '' : `\`${defaults[name]}\``;
    return `| \`${name}\` | \`${env}\` | ${description}${secret ? ' Secret.' : ''} | ${usual} |`;
  });
  return ['| Setting | Variable | Meaning | Default |', '| --- | --- | --- | --- |', ...rows].join('\n');
}
