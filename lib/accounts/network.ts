import ipaddr from 'ipaddr.js';

/** What rate limits count as one address. A home or a school has a whole IPv6 /64, and may use any address in it. */
export function networkOf(given: string): string {
  // Some proxies add the visitor's port.
  const text = given.trim().replace(/^\[(.*)\].*$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return address.toString();
  return `${address.toNormalizedString().split(':', 4).join(':')}::/64`;
}
