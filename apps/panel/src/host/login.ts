import { deviceIdOf } from '#protocol/device-token';
import type { Failure } from '#protocol/index';
import { kept } from '#ui/index.ts';
import { deviceName } from './device-name.ts';

export const token = kept<string | null>('token', null);

/** Undefined when this browser was given the host's own token. */
const thisDeviceId = (): string | undefined => deviceIdOf(token.get() ?? '');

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
  const body: { token?: string; error?: Failure } = await response.json();
  if (!body.token) throw new Error(body.error?.message ?? 'The link did not log you in.');
  token.set(body.token);
}

/** Forgets the token, and revokes it if it is this browser's own and the host can be reached. */
export function logOut(): void {
  const [id, authorization] = [thisDeviceId(), `Bearer ${token.get()}`];
  token.set(null);
  if (!id) return;
  const body = JSON.stringify({ ids: [id] });
  fetch('/api/device.revoke', { method: 'POST', headers: { authorization }, body, keepalive: true }).catch(() => {});
}
