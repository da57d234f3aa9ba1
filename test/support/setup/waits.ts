import { vi } from 'vitest';
import { PATIENCE_MS } from '../patience.ts';

// Vitest has no setting for the limit of these two. Files that share a process share `vi`, so each is wrapped once.
for (const name of ['waitFor', 'waitUntil'] as const) {
  const wait = vi[name];
  if ('isPatient' in wait) continue;
  const patient = (check: () => never, options: Parameters<typeof wait>[1]) =>
    wait(check, typeof options === 'number' ? options : { timeout: PATIENCE_MS, ...options });
  Object.assign(vi, { [name]: Object.assign(patient, { isPatient: true }) });
}
