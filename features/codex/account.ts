import { existsSync } from 'node:fs';
import { mkdir, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { chooseEndpoint } from '#models/language/endpoint';
import { refuse, type Settings } from '#protocol/index';

type AccountSettings = Pick<
  Settings,
  'model' | 'baseUrl' | 'apiKey' | 'api' | 'localModel' | 'codexModel' | 'codexAccount' | 'codexUrl' | 'codexKey'
>;

/** How Codex reaches its model. */
export interface Account {
  /** Without one, Codex uses its own default. */
  model?: string;
  /** Without one, the user's Codex login is used. */
  endpoint?: { url: string; key: string };
}

const NOT_OPENAI = /^(local$|anthropic:|google:)/;
const HOSTED_ELSEWHERE = /^(claude|gemini)-/;

function served(model: string | undefined, settings: AccountSettings): Account {
  const endpoint = model ? chooseEndpoint(model, settings) : undefined;
  if (endpoint?.api !== 'responses' && endpoint?.api !== 'chat') {
    refuse('Codex needs a model on a server with the Responses API. Set `codexModel` to one.');
  }
  return { model, endpoint: { url: endpoint.url, key: endpoint.key } };
}

/**
 * Codex's own server, or else OpenAI if Sayso uses it, or else the user's Codex login. Sayso's own server is used only
 * when asked for, because local ones drop Codex's namespaced tools or cut its long prompt short without an error.
 */
export function chooseAccount(settings: AccountSettings, taskModel?: string): Account {
  const { model: general = 'local', baseUrl, codexAccount, codexUrl, codexKey } = settings;
  const own = taskModel ?? settings.codexModel;
  if (codexAccount === 'login') return { model: own };
  if (codexUrl) return served(own, { ...settings, baseUrl: codexUrl, apiKey: codexKey });

  const fits = !NOT_OPENAI.test(general) && (baseUrl !== undefined || !HOSTED_ELSEWHERE.test(general));
  const model = own ?? (fits ? general : undefined);
  // An API key by itself does not select a server.
  const suits = fits && (!baseUrl || URL.parse(baseUrl)?.hostname === 'api.openai.com');
  return suits || codexAccount === 'server' ? served(model, settings) : { model: own };
}

const LOGIN_FILES = ['auth.json', 'auth.lock'];

export const usersHome = (): string => resolve(process.env.CODEX_HOME || join(homedir(), '.codex'));
export const hasLoginFile = (): boolean => existsSync(join(usersHome(), 'auth.json'));

/**
 * A `CODEX_HOME` for one run, so that it has none of the user's instructions or skills and leaves no record. A login
 * is linked and never copied, because Codex renews it in place. One in a keyring is found only from the user's own home.
 */
export async function makeHome(root: string, { endpoint }: Account): Promise<string> {
  if (!endpoint && !hasLoginFile()) return usersHome();
  const home = join(root, 'home');
  await mkdir(home);
  if (!endpoint) await Promise.all(LOGIN_FILES.map((name) => symlink(join(usersHome(), name), join(home, name))));
  return home;
}
