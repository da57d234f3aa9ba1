import ipaddr from 'ipaddr.js';

const GLOBAL_V6 = ipaddr.parseCIDR('2000::/3');

/** Whether an IP address is on the public internet. An IPv6 address that stands for an IPv4 one is judged as that. */
export function isPublic(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address.kind() === 'ipv4') return address.range() === 'unicast';
  if (address.range() === 'rfc6052') return isPublic(address.toByteArray().slice(-4).join('.'));
  return address.range() === 'unicast' && address.match(GLOBAL_V6);
}

interface Destination {
  /** As the page's address spells it, without brackets. */
  host: string;
  port: number;
  /** The IP address that would be connected to. */
  address: string;
}

/** `listed` holds names, addresses (either with a port or not) and ranges such as 192.168.1.0/24. */
export function mayConnect({ host, port, address }: Destination, listed = ''): boolean {
  if (isPublic(address)) return true;
  const ip = ipaddr.process(address);
  return listed.split(/[\s,]+/).some((entry) => {
    if (ipaddr.isValidCIDR(entry)) {
      const range = ipaddr.parseCIDR(entry);
      return range[0].kind() === ip.kind() && ip.match(range);
    }
    const bare = entry.replace(/^https?:\/\//i, '');
    // A scheme with no default port keeps every port that is written.
    const url = URL.parse(`listed://${ipaddr.IPv6.isValid(bare) ? `[${bare}]` : bare}`);
    const name = url?.hostname.toLowerCase().replace(/^\[|\]$/g, '');
    return (name === host || name === ip.toString()) && (!url?.port || Number(url.port) === port);
  });
}
