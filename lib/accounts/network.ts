import { isIPv6 } from 'node:net';

const IPV4_MAPPED = '0:0:0:0:0:ffff';

/** Some proxies add the visitor's port, and a link-local address comes with its interface. */
function withoutPortOrZone(address: string): string {
  return (/^\[(.*)\]/.exec(address) ?? /^([\d.]+):\d+$/.exec(address) ?? [address, address])[1].replace(/%.*/, '');
}

/** The eight groups of an IPv6 address. A URL has one way to write each, however the address was written. */
function groupsOf(address: string): string[] {
  const [head, tail = []] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((part) => part.split(':').filter(Boolean));
  return [...head, ...new Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
}

/** What rate limits count as one address. A home or a school has a whole IPv6 /64, and may use any address in it. */
export function networkOf(given: string): string {
  const address = withoutPortOrZone(given.trim());
  if (!isIPv6(address)) return address;
  const groups = groupsOf(address);
  if (groups.slice(0, 6).join(':') !== IPV4_MAPPED) return `${groups.slice(0, 4).join(':')}::/64`;
  const [high, low] = groups.slice(6).map((group) => parseInt(group, 16));
  return [high >> 8, high & 0xff, low >> 8, low & 0xff].join('.');
}
