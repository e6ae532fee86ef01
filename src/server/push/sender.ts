/** Posts to push services. An address comes from a user, and must not make the server call into its own network. */
import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import { BlockList, isIP, type LookupFunction } from 'node:net';
import { InputError, quote } from '../../rules/errors.ts';
import { apiError } from '../api-error.ts';

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

function blockList(family: 'ipv4' | 'ipv6', ranges: string): BlockList {
  const list = new BlockList();
  for (const [network, bits] of ranges.split(/\s+/).map((range) => range.split('/'))) {
    list.addSubnet(network, Number(bits), family);
  }
  return list;
}

const SPECIAL_IPV4 = blockList(
  'ipv4',
  `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24
   192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`,
);
/** Loopback, local, mapped and translated addresses all lie outside this. */
const GLOBAL_IPV6 = blockList('ipv6', '2000::/3');
/** Tunnels that wrap an IPv4 address, and the ranges kept for examples. */
const SPECIAL_IPV6 = blockList('ipv6', '2001::/23 2001:db8::/32 2002::/16 3fff::/20');

export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !SPECIAL_IPV4.check(address, 'ipv4');
  return isIP(address) === 6 && GLOBAL_IPV6.check(address, 'ipv6') && !SPECIAL_IPV6.check(address, 'ipv6');
}

export function badAddress(endpoint: string, reason: string): Error {
  return apiError('bad-push-address', `the push address ${quote(endpoint)} ${reason}`);
}

/** Checks what the address itself shows. A push service goes by a name, and a bare number would never be looked up. */
export function checkEndpoint(url: URL): void {
  const { protocol, port, username, password, hostname, href } = url;
  if (protocol !== 'https:' || port || username || password) throw badAddress(href, 'must be plain https, on port 443');
  if (isIP(hostname) || hostname.startsWith('[') || !/\.[^.]/.test(hostname) || /\.localhost\.?$/.test(hostname)) {
    throw badAddress(href, 'must name a host on the internet');
  }
}

export async function publicAddresses(resolve: Resolver, hostname: string): Promise<LookupAddress[]> {
  const addresses = await resolve(hostname);
  if (addresses.length > 0 && addresses.every(({ address }) => isPublicAddress(address))) return addresses;
  throw badAddress(hostname, 'leads to a private network');
}

/** The connection is made to the very addresses that were checked, so a name cannot change its answer in between. */
export function publicLookup(resolve: Resolver): LookupFunction {
  return (hostname, { all }, callback) => {
    publicAddresses(resolve, hostname).then(
      (addresses) => (all ? callback(null, addresses) : callback(null, addresses[0].address, addresses[0].family)),
      (error: Error) => callback(error, ''),
    );
  };
}

const TIMEOUT_MS = 10_000;

export interface PushSenderOptions {
  /** Origins that the operator vouches for, such as a push service on the same network. They are not checked. */
  readonly trustedOrigins?: readonly string[];
  readonly resolve?: Resolver;
  readonly request?: (url: URL, options: https.RequestOptions) => http.ClientRequest;
}

export class PushSender {
  private readonly options: Required<PushSenderOptions>;

  constructor({
    trustedOrigins = [],
    resolve = (hostname) => lookup(hostname, { all: true }),
    request = (url, options) => (url.protocol === 'http:' ? http : https).request(url, options),
  }: PushSenderOptions = {}) {
    this.options = { trustedOrigins, resolve, request };
  }

  /** The address in its standard form, if it may be used. A name that cannot be looked up just now is let by. */
  async accept(endpoint: string): Promise<string> {
    const { url, trusted } = this.parse(endpoint);
    if (trusted) return url.href;
    await publicAddresses(this.options.resolve, url.hostname).catch((error: unknown) => {
      if (error instanceof InputError) throw error;
    });
    return url.href;
  }

  /** Gives the status of the answer, whose body is never read. A redirect is not followed. */
  post(endpoint: string, headers: http.OutgoingHttpHeaders, body: Uint8Array, stop: AbortSignal): Promise<number> {
    return new Promise((resolve, reject) => {
      const { url, trusted } = this.parse(endpoint);
      const lookup = trusted ? undefined : publicLookup(this.options.resolve);
      const request = this.options.request(url, { method: 'POST', headers, lookup, agent: false, signal: stop });
      const timer = setTimeout(() => request.destroy(new Error('the push service did not answer')), TIMEOUT_MS);
      request
        .on('error', reject)
        .on('close', () => {
          clearTimeout(timer);
          reject(new Error('the push service hung up'));
        })
        .on('response', (response) => {
          resolve(response.statusCode ?? 0);
          response.destroy();
        })
        .end(body);
    });
  }

  private parse(endpoint: string): { url: URL; trusted: boolean } {
    if (!URL.canParse(endpoint)) throw badAddress(endpoint, 'is not a URL');
    const url = new URL(endpoint);
    if (url.href.length > 2000) throw badAddress(endpoint, 'is too long');
    const trusted = this.options.trustedOrigins.includes(url.origin);
    if (!trusted) checkEndpoint(url);
    return { url, trusted };
  }
}
