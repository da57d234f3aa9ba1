import { installation } from '#server/installation';

export function settingsReference(): string {
  const { settingNames, describeSetting, schemaOf } = installation;
  const rows = settingNames.map((name) => {
    const { env, secret, description } = describeSetting(name);
    const value = schemaOf(name).parse(undefined);
    const usual = value === undefined ? '' : `\`${value}\``;
    return `| \`${name}\` | \`${env}\` | ${description}${secret ? ' Secret.' : ''} | ${usual} |`;
  });
  return ['| Setting | Variable | Meaning | Default |', '| --- | --- | --- | --- |', ...rows].join('\n');
}
