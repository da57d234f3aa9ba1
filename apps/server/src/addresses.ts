import { BlockList, isIP, isIPv6 } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** Containers, virtual machines and VPNs: a phone on the Wi-Fi reaches none of them. */
const VIRTUAL_INTERFACE = /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|cni|podman|lx[cd]br|u?tun|tap|wg|tailscale|zt)/;

export const unbracketed = (host: string): string => host.replace(/^\[(.*)\]$/, '$1');

export function isLoopback(host: string): boolean {
  const bare = unbracketed(host);
  return bare === 'localhost' || (isIP(bare) > 0 && LOOPBACK.check(bare, isIPv6(bare) ? 'ipv6' : 'ipv4'));
}

/** This machine's IPv4 addresses, the likeliest for a phone first. Its IPv6 ones change too often for a certificate. */
export function networkAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, entries = []]) => entries)
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address);
}

export function machineNames(): string[] {
  const name = hostname().toLowerCase();
  return ['localhost', name, `${name.split('.')[0]}.local`].filter((each) => /^[a-z\d][a-z\d.-]*$/.test(each));
}

/** What to put in a link to a server that listens on `host`. */
export function reachableHost(host: string): string {
  if (host === '0.0.0.0' || host === '::') return networkAddresses()[0] ?? '127.0.0.1';
  return isIPv6(host) ? `[${host}]` : host;
}
