import ipaddr from 'ipaddr.js';

const NETWORK_PARTS = 4;

/** Whom to count a request against. An IPv6 subscriber holds a whole /64, and so counts once. */
export function subscriberAt(address = ''): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return parsed.parts.slice(0, NETWORK_PARTS).join(':');
}
