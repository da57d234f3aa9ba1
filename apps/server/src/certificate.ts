import { X509Certificate } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { createSecureContext } from 'node:tls';
import { messageOf, usageError } from '#protocol/index';
import { DAY_MS } from '#runtime/durations';
import { writePrivateFile } from '#runtime/write-file';

/** Apple's systems refuse a certificate that lasts over 825 days. */
const LIFETIME_DAYS = 800;
const RENEW_DAYS_LEFT = 30;
const [DNS_NAME, IP_ADDRESS] = [2, 7] as const;

export function readCertificate({ certFile, keyFile }: { certFile: string; keyFile: string }) {
  try {
    const [cert, key] = [readFileSync(certFile, 'utf8'), readFileSync(keyFile, 'utf8')];
    createSecureContext({ cert, key });
    return { cert, key, certFile, certificate: new X509Certificate(cert) };
  } catch (error) {
    throw usageError(`${certFile} and ${keyFile} are not a PEM certificate and its key (${messageOf(error)}).`);
  }
}

export type Tls = ReturnType<typeof readCertificate>;

export const covers = (certificate: X509Certificate, name: string): boolean =>
  Boolean(isIP(name) ? certificate.checkIP(name) : certificate.checkHost(name));

/**
 * The home's self-signed certificate. It is made again only when it lacks one of `needed` or is about to expire,
 * since each device then has to accept it again. It is not an authority: trusting it trusts no other site.
 */
export async function keptCertificate(options: { home: string; needed: string[]; others: string[] }): Promise<Tls> {
  const { home, needed, others } = options;
  const files = { certFile: join(home, 'tls', 'cert.pem'), keyFile: join(home, 'tls', 'key.pem') };
  if (existsSync(files.certFile) && existsSync(files.keyFile)) {
    const kept = readCertificate(files);
    const daysLeft = (Date.parse(kept.certificate.validTo) - Date.now()) / DAY_MS;
    if (daysLeft > RENEW_DAYS_LEFT && needed.every((name) => covers(kept.certificate, name))) return kept;
  }

  // A CommonJS package that is bundled and imported late has only its default export.
  const { generate } = (await import('selfsigned')).default;
  const altNames = [...new Set([...needed, ...others])].map((name) =>
    isIP(name) ? { type: IP_ADDRESS, ip: name } : { type: DNS_NAME, value: name },
  );
  const made = await generate([{ name: 'commonName', value: 'Sayso' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // A day early, for a phone whose clock is behind.
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + LIFETIME_DAYS * DAY_MS),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  writePrivateFile(files.keyFile, made.private);
  writePrivateFile(files.certFile, made.cert);
  return readCertificate(files);
}
