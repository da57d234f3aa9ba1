import type { Failure } from '#protocol/errors';
import { kept } from '../ui/kept.ts';

export const token = kept<string | null>('token', null);

/** Trades the code in a login link for the token, and takes the code out of the address bar and the history. */
export async function redeemLoginLink(): Promise<void> {
  const code = new URLSearchParams(location.hash.slice(1)).get('login');
  if (!code) return;
  history.replaceState(null, '', location.pathname);
  const response = await fetch('/login', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ code }),
  });
  const body: { token?: string; error?: Failure } = await response.json();
  if (!body.token) throw new Error(body.error?.message ?? 'The link did not log you in.');
  token.set(body.token);
}
