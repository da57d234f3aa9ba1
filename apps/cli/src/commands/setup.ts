import { autocomplete, isCancel, password, select, text } from '@clack/prompts';
import type { Changes } from '#host/settings/settings';
import { createLanguageModels, type LanguageModels } from '#models/language/models';
import { testModel } from '#models/language/test-model';
import { SaysoError, type SettingName, type Settings, toFailure, usageError } from '#protocol/index';
import { describeSetting, readSettings, saveSettings, withChanges } from '#server/installation';
import { aside, type GlobalFlags, note, print, readEnvironment, readPiped, showProgress } from '#terminal/index';

const output = process.stderr;

const UNLISTED = '(unlisted)';

const PROVIDERS = [
  { value: 'openai', label: 'OpenAI' },
  { value: 'anthropic', label: 'Claude' },
  { value: 'google', label: 'Gemini' },
  { value: 'server', label: 'Ollama, llama.cpp, vLLM or another OpenAI-compatible server' },
  { value: 'local', label: 'The embedded model, on this machine' },
];

async function answer(question: Promise<string | symbol>): Promise<string> {
  const given = await question;
  if (isCancel(given) || typeof given !== 'string') throw new SaysoError('cancelled', 'Nothing was changed.');
  return given.trim();
}

const required = (value?: string): string | undefined => (value?.trim() ? undefined : 'This is needed.');

function keyFor(model: string, baseUrl?: string | null): SettingName {
  if (model.startsWith('anthropic:') || (!baseUrl && model.startsWith('claude-'))) return 'anthropicKey';
  return model.startsWith('google:') || (!baseUrl && model.startsWith('gemini-')) ? 'googleKey' : 'apiKey';
}

/** Offers the provider's own models. The name can be typed too, because not every server lists them all. */
async function chooseModel(listing: Promise<string[]>): Promise<string> {
  const names = await listing.catch((error: unknown) => {
    note(toFailure(error).message);
    return [];
  });
  const options = [...names.map((value) => ({ value })), { value: UNLISTED, label: 'Another model' }];
  const chosen =
    names.length > 0 && (await answer(autocomplete({ message: 'Which model?', options, maxItems: 10, output })));
  return chosen && chosen !== UNLISTED
    ? chosen
    : answer(text({ message: "The model's name", validate: required, output }));
}

async function interview(list: (changes: Changes) => Promise<string[]>): Promise<Changes> {
  const provider = await answer(select({ message: 'Which language model should answer?', options: PROVIDERS, output }));
  if (provider === 'local') return { model: null };
  const address = {
    message: "The server's address",
    initialValue: 'http://localhost:11434/v1',
    validate: required,
    output,
  };
  const baseUrl = provider === 'server' ? await answer(text(address)) : null;
  const prefix = provider === 'anthropic' || provider === 'google' ? `${provider}:` : '';
  const key = await answer(
    password({ message: 'Its key (leave it empty to keep the one you have, or for none)', output }),
  );
  const changes = { model: prefix, baseUrl, api: null, ...(key && { [keyFor(prefix, baseUrl)]: key }) };
  return { ...changes, model: prefix + (await chooseModel(list(changes))) };
}

/** Nothing is stored unless the model answers. */
export async function setup(flags: GlobalFlags & { keyStdin?: boolean }): Promise<void> {
  const { home, modelsDir, overrides } = readEnvironment(flags);
  /** The settings with these changes, which here win over the environment. */
  function settingsWith(changes: Changes): Settings {
    const environment = Object.fromEntries(
      Object.entries(overrides.environment).filter(([name]) => !(name in changes)),
    );
    return readSettings(home, { ...overrides, environment }, withChanges(home, overrides, changes));
  }
  async function using<T>(work: (languageModels: LanguageModels) => Promise<T>): Promise<T> {
    const languageModels = createLanguageModels({ modelsDir });
    return work(languageModels).finally(languageModels.close);
  }
  const list = (changes: Changes): Promise<string[]> => using(async (models) => models.list(settingsWith(changes)));

  let changes: Changes;
  if (overrides.flags.model || overrides.flags.localModel) {
    const { model = 'local', baseUrl = overrides.environment.baseUrl ?? null } = overrides.flags;
    const keyName = keyFor(model, baseUrl);
    const key = flags.keyStdin ? await readPiped() : overrides.environment[keyName];
    changes =
      model === 'local'
        ? { ...overrides.flags, model: null }
        : { api: null, ...overrides.flags, baseUrl, ...(key && { [keyName]: key }) };
  } else if (process.stdin.isTTY) changes = await interview(list);
  else throw usageError('Run `sayso setup` at a terminal, or give --model, with --base-url and --key-stdin if needed.');

  const shadowing = Object.entries(overrides.environment).filter(([name]) => name in changes);
  const settings = settingsWith(changes);
  aside('Testing the model…');
  const result = await using((models) => testModel(models, settings, { onProgress: showProgress })).catch(
    async (error: unknown) => {
      const names = changes.model ? await list(changes).catch(() => []) : [];
      if (names.length > 0 && !names.some((name) => changes.model?.endsWith(name)))
        note(`Its models: ${names.join(', ')}`);
      throw error;
    },
  );
  saveSettings(home, overrides, changes);
  print(flags, result, `${result.model} answered in ${result.ms} ms, and Sayso will use it.`);
  if (result.warning) note(result.warning);
  for (const [name, value] of shadowing) {
    if (value !== changes[name])
      note(`${describeSetting(name as SettingName).env} is set, and wins over the stored value.`);
  }
}
