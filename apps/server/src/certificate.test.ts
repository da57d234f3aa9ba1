import { statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { tempFolder } from '#test/folders';
import { keptCertificate, readCertificate } from './certificate.ts';

afterEach(() => vi.useRealTimers());

const keep = (home, address, others = ['den.local']) => keptCertificate({ home, needed: [address], others });

test('the certificate names the machine, is no authority, and has a private key', async () => {
  const home = tempFolder();
  const { certificate } = await keep(home, '192.0.2.7');
  expect(certificate.subjectAltName).toBe('IP Address:192.0.2.7, DNS:den.local');
  expect(certificate.ca).toBe(false);
  expect(statSync(join(home, 'tls/key.pem')).mode & 0o077).toBe(0);
});

test("it is kept until the link's address changes or it nears its end", async () => {
  const home = tempFolder();
  const { cert: first } = await keep(home, '192.0.2.7');
  expect((await keep(home, '192.0.2.7', ['198.51.100.1'])).cert).toBe(first);
  const { cert: second } = await keep(home, '192.0.2.8');
  expect(second).not.toBe(first);
  vi.setSystemTime(Date.now() + 790 * 86_400_000);
  expect((await keep(home, '192.0.2.8')).cert).not.toBe(second);
});

test("another certificate's key is refused", async () => {
  const [one, other] = [tempFolder(), tempFolder()];
  const { certFile } = await keep(one, '192.0.2.7');
  await keep(other, '192.0.2.7');
  expect(() => readCertificate({ certFile, keyFile: join(other, 'tls/key.pem') })).toThrow(/certificate and its key/);
});
