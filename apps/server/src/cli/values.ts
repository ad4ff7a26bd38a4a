import { InvalidArgumentError } from 'commander';
import { isIP } from 'node:net';

const HIGHEST_PORT = 65_535;
const SWITCHES = new Map([
  ...['true', '1', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', '0', 'no', 'off'].map((word) => [word, false] as const),
]);
const NAMED_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER) {
  const range =
    most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  return (text: string): number => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

export function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

export const port = wholeNumber(0, HIGHEST_PORT);

export function onOrOff(text: string): boolean {
  const value = SWITCHES.get(text.toLowerCase());
  if (value === undefined) throw new InvalidArgumentError('It must be true or false.');
  return value;
}

export function publicUrl(text: string): string {
  const url = URL.parse(text);
  const plain =
    url && !url.search && !url.hash && !url.username && /^[\w./~%-]*$/.test(url.pathname);
  if (!plain || !['http:', 'https:'].includes(url.protocol) || url.pathname.includes('//')) {
    throw new InvalidArgumentError('It must be an address such as https://example.org/stakes/.');
  }
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

const LABEL = /^(?!-)[a-z\d-]{1,63}(?<!-)$/i;
const LONGEST_DOMAIN = 253;

function isDomain(text: string): boolean {
  const labels = text.split('.');
  const wellFormed = labels.length > 1 && labels.every((label) => LABEL.test(label));
  return wellFormed && text.length <= LONGEST_DOMAIN && !/\.\d+$/.test(text);
}

/** Takes a bare domain name, as a certificate needs. A refusal suggests one found in the text. */
export function domain(text: string): string {
  if (isDomain(text)) return text.toLowerCase();
  const meant = URL.parse(text.includes('://') ? text : `https://${text.trim()}`)?.hostname ?? '';
  const advice = isDomain(meant) ? `: write ${meant}` : ', such as table.example.org';
  throw new InvalidArgumentError(`It must be a domain name and nothing else${advice}.`);
}

function isNetwork(text: string): boolean {
  const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  const longest = isIP(address) === 4 ? 32 : 128;
  return NAMED_NETWORKS.includes(text) || (isIP(address) !== 0 && Number(bits ?? 1) <= longest);
}

/** `true` means one proxy. Trusting every hop would let anyone choose their own address. */
export function proxies(text: string): number | string[] {
  if (/^\d+$/.test(text)) return Number(text);
  const switched = SWITCHES.get(text.toLowerCase());
  if (switched !== undefined) return Number(switched);
  const networks = text.split(',').map((network) => network.trim());
  if (networks.every(isNetwork)) return networks;
  throw new InvalidArgumentError('It must be the number of proxies, or a list of their addresses.');
}
