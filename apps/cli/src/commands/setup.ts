import { isCancel, password, select, text } from '@clack/prompts';
import { type Changes, readSettings, saveSettings, withChanges } from '#host/settings/settings';
import { testModel } from '#host/test-model';
import { createLanguageModels } from '#models/language/models';
import { SaysoError } from '#protocol/errors';
import { describeSetting, type SettingName } from '#protocol/settings';
import { readEnvironment } from '../environment.ts';
import type { GlobalFlags } from '../options.ts';
import { aside, note, print } from '../terminal/output.ts';
import { readPiped } from '../terminal/piped.ts';
import { showProgress } from '../terminal/progress.ts';

const output = process.stderr;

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

async function interview(): Promise<Changes> {
  const provider = await answer(select({ message: 'Which language model should answer?', options: PROVIDERS, output }));
  if (provider === 'local') return { model: null };
  const address = {
    message: "The server's address",
    initialValue: 'http://localhost:11434/v1',
    validate: required,
    output,
  };
  const baseUrl = provider === 'server' ? await answer(text(address)) : null;
  const name = await answer(text({ message: "The model's name", validate: required, output }));
  const model = provider === 'anthropic' || provider === 'google' ? `${provider}:${name}` : name;
  const key = await answer(
    password({ message: 'Its key (leave it empty to keep the one you have, or for none)', output }),
  );
  return { model, baseUrl, api: null, ...(key && { [keyFor(model, baseUrl)]: key }) };
}

/** Nothing is stored unless the model answers. */
export async function setup(flags: GlobalFlags & { keyStdin?: boolean }): Promise<void> {
  const { home, modelsDir, overrides } = readEnvironment(flags);
  let changes: Changes;
  if (overrides.flags.model || overrides.flags.localModel) {
    const { model = 'local', baseUrl = overrides.environment.baseUrl ?? null } = overrides.flags;
    const keyName = keyFor(model, baseUrl);
    const key = flags.keyStdin ? await readPiped() : overrides.environment[keyName];
    changes =
      model === 'local'
        ? { ...overrides.flags, model: null }
        : { api: null, ...overrides.flags, baseUrl, ...(key && { [keyName]: key }) };
  } else if (process.stdin.isTTY) changes = await interview();
  else
    throw new SaysoError(
      'usage',
      'Run `sayso setup` at a terminal, or give --model, with --base-url and --key-stdin if needed.',
    );

  const stored = withChanges(home, overrides, changes);
  const shadowing = Object.entries(overrides.environment).filter(([name]) => name in changes);
  const environment = Object.fromEntries(Object.entries(overrides.environment).filter(([name]) => !(name in changes)));
  const languageModels = createLanguageModels({ modelsDir });
  aside('Testing the model…');
  const settings = readSettings(home, { ...overrides, environment }, stored);
  const result = await testModel(languageModels, settings, { onProgress: showProgress }).finally(languageModels.close);
  saveSettings(home, overrides, changes);
  print(flags, result, `${result.model} answered in ${result.ms} ms, and Sayso will use it.`);
  for (const [name, value] of shadowing) {
    if (value !== changes[name])
      note(`${describeSetting(name as SettingName).env} is set, and wins over the stored value.`);
  }
}
