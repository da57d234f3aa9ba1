import { generate } from 'selfsigned';

const KEYS = { keyType: 'ec', algorithm: 'sha256' } as const;

/** A new authority's certificate, and a key and a certificate from it for a server at 127.0.0.1, all as PEM. */
export async function testAuthority(): Promise<{ authority: string; key: string; cert: string }> {
  const root = await generate([{ name: 'commonName', value: 'Test authority' }], {
    ...KEYS,
    extensions: [
      { name: 'basicConstraints', cA: true, critical: true },
      { name: 'keyUsage', keyCertSign: true, critical: true },
    ],
  });
  const server = await generate([{ name: 'commonName', value: 'Test server' }], {
    ...KEYS,
    ca: { key: root.private, cert: root.cert },
    extensions: [
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] },
    ],
  });
  return { authority: root.cert, key: server.private, cert: server.cert };
}
