import { BlockList, isIP, isIPv6 } from 'node:net';
import { tryOr } from '#protocol/errors';

const familyOf = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** Reads `ADDRESS:PORT`. Wyoming's own tools put `tcp://` before it. */
export function parseAddress(given: string): { host: string; port: number } | undefined {
  const [, bracketed, plain, port] = /^(?:tcp:\/\/)?(?:\[([\da-f:.]+)\]|([\w.-]+)):(\d{1,5})$/i.exec(given) ?? [];
  const host = bracketed ?? plain;
  return host && Number(port) <= 65_535 ? { host, port: Number(port) } : undefined;
}

/** A test for loopback and these addresses and ranges. Undefined if one of them is neither. */
export function parseClients(given = ''): ((address?: string) => boolean) | undefined {
  return tryOr(() => {
    const allowed = new BlockList();
    for (const entry of ['127.0.0.0/8', '::1', ...given.split(/[\s,]+/).filter(Boolean)]) {
      const [, address = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
      if (bits === undefined) allowed.addAddress(address, familyOf(address));
      else allowed.addSubnet(address, Number(bits), familyOf(address));
    }
    return (address = '') => isIP(address) !== 0 && allowed.check(address, familyOf(address));
  });
}
