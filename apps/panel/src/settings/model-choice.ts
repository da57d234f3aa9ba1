import type { SettingName, ShownSetting } from '#protocol/index';
import { phrase } from '#ui/index.ts';

export type Shown = Record<SettingName, ShownSetting>;

export const PROVIDERS = {
  openai: { label: 'OpenAI', where: phrase('Hosted'), key: 'apiKey' },
  anthropic: { label: 'Claude', where: phrase('Hosted'), key: 'anthropicKey' },
  google: { label: 'Gemini', where: phrase('Hosted'), key: 'googleKey' },
  server: { label: phrase('Own server'), where: phrase('Such as Ollama'), key: 'apiKey' },
  local: { label: phrase('Embedded'), where: phrase('This machine'), key: undefined },
} as const;
export type Provider = keyof typeof PROVIDERS;

export interface ModelChoice {
  provider: Provider;
  name: string;
  baseUrl: string;
  /** Empty keeps the stored one, and null removes it. */
  key: string | null;
}

export const textOf = ({ value }: ShownSetting): string => String(value ?? '');
export const isOverridden = ({ source }: ShownSetting): boolean => source === 'environment' || source === 'flag';

function providerOf(model: string, baseUrl: string): Provider {
  if (!model || model === 'local') return 'local';
  if (model.startsWith('anthropic:') || (!baseUrl && model.startsWith('claude-'))) return 'anthropic';
  if (model.startsWith('google:') || (!baseUrl && model.startsWith('gemini-'))) return 'google';
  return baseUrl ? 'server' : 'openai';
}

/** The form for a provider: what is set now if it is the one in use, and otherwise a starting point. */
export function choiceFor(shown: Shown, wanted?: Provider): ModelChoice {
  const [model, baseUrl] = [textOf(shown.model), textOf(shown.baseUrl)];
  const inUse = providerOf(model, baseUrl);
  const provider = wanted ?? inUse;
  const served = provider === inUse ? model.replace(/^(anthropic|google):/, '') : '';
  const name = provider === 'local' ? textOf(shown.localModel) : served;
  return { provider, name, baseUrl: baseUrl || 'http://localhost:11434/v1', key: '' };
}

export function changesFor({ provider, name, baseUrl, key }: ModelChoice, shown: Shown): Record<string, string | null> {
  if (provider === 'local') return { model: 'local', ...(name !== textOf(shown.localModel) && { localModel: name }) };
  const keyChange = key === null || key.trim() ? { [PROVIDERS[provider].key]: key } : {};
  // These two ignore the base URL, and changing it would drop the key that is stored for that server.
  if (provider === 'anthropic' || provider === 'google') return { model: `${provider}:${name.trim()}`, ...keyChange };
  const server = provider === 'server' ? baseUrl : null;
  const moved = (server ?? '') !== textOf(shown.baseUrl);
  return { model: name, baseUrl: server, ...(moved && { api: null }), ...keyChange };
}

/** Drops the values that are already set, so that a save cannot put back a value that was changed elsewhere. */
export function differing(changes: Record<string, string | null>, shown: Shown): Record<string, string | null> {
  const differs = ([name, value]: [string, string | null]): boolean => {
    const setting = shown[name as SettingName];
    // A key is saved with the address that it was typed for.
    return setting.secret || (name === 'baseUrl' && Boolean(changes.apiKey)) || (value ?? '') !== textOf(setting);
  };
  return Object.fromEntries(Object.entries(changes).filter(differs));
}
