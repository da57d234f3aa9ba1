import { chooseEndpoint } from '#models/language/endpoint';
import { SaysoError } from '#protocol/errors';
import type { Settings } from '#protocol/settings';

export type AccountSettings = Pick<
  Settings,
  'model' | 'baseUrl' | 'apiKey' | 'api' | 'localModel' | 'codexModel' | 'codexAccount'
>;

/** How Codex reaches its model. */
export interface Account {
  /** Without one, Codex chooses. */
  model?: string;
  /** Without one, the user's Codex login is used. */
  endpoint?: { url: string; key: string };
}

const NOT_OPENAI = /^(local$|anthropic:|google:)/;
const HOSTED_ELSEWHERE = /^(claude|gemini)-/;

/** The server that the user chose for Sayso, if it may speak the Responses API, and otherwise their Codex login. */
export function chooseAccount(settings: AccountSettings, taskModel?: string): Account {
  const { model: general = 'local', baseUrl, api } = settings;
  const fits = !NOT_OPENAI.test(general) && (baseUrl !== undefined || !HOSTED_ELSEWHERE.test(general));
  const own = taskModel ?? settings.codexModel;
  const model = own ?? (fits ? general : undefined);
  // A key alone chooses nothing.
  const hasServer = baseUrl ? model !== undefined && api !== 'chat' : fits;
  if ((settings.codexAccount ?? (hasServer ? 'server' : 'login')) === 'login') return { model: own };
  const endpoint = model ? chooseEndpoint(model, settings) : undefined;
  if (endpoint?.api !== 'responses' && endpoint?.api !== 'chat') {
    throw new SaysoError('refused', 'Codex needs a model on a server with the Responses API. Set `codexModel` to one.');
  }
  return { model, endpoint: { url: endpoint.url, key: endpoint.key } };
}
