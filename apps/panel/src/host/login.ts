import { deviceIdOf, type Failure } from '#protocol/index';
import { kept, t, terminalProof } from '#ui/index.ts';

export const token = kept<string | null>('token', null);

/** Undefined when this browser was given the host's own token. */
const thisDeviceId = (): string | undefined => deviceIdOf(token.get() ?? '');

// A user agent also names the browsers that it derives from (Edge's includes Chrome), so the order matters.
const BROWSERS = {
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** What a browser is called in the list of devices, until it is renamed. */
function deviceName(userAgent: string): string {
  const among = (kinds: Record<string, RegExp>): string | undefined =>
    Object.entries(kinds).find(([, pattern]) => pattern.test(userAgent))?.[0];
  const [browser, system] = [among(BROWSERS) ?? t('A browser'), among(SYSTEMS)];
  return system ? t('{browser} on {system}', { browser, system }) : browser;
}

/** Trades the code in a login link for a token, and takes the code out of the address bar and the history. */
export async function redeemLoginLink(): Promise<void> {
  const code = new URLSearchParams(location.hash.slice(1)).get('login');
  if (!code) return;
  history.replaceState(null, '', location.pathname);
  const response = await fetch('/login', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      code,
      name: deviceName(navigator.userAgent),
      token: thisDeviceId() && token.get(),
    }),
  });
  const body: { token?: string; proof?: string; error?: Failure } = await response.json();
  if (!body.token) throw new Error(body.error?.message ?? t('The link did not log you in.'));
  terminalProof().set(body.proof ?? null);
  token.set(body.token);
}

/** Forgets the token, and revokes it if it is this browser's own and the host can be reached. */
export function logOut(): void {
  const [id, authorization] = [thisDeviceId(), `Bearer ${token.get()}`];
  token.set(null);
  terminalProof().set(null);
  if (!id) return;
  const body = JSON.stringify({ ids: [id] });
  fetch('/api/device.revoke', { method: 'POST', headers: { authorization }, body, keepalive: true }).catch(() => {});
}
