/** Carries one encrypted message to a push service. */
import { lookup } from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import { InputError } from '../../rules/errors.ts';
import { badAddress, checkEndpoint, publicAddresses, publicLookup, type Resolver } from './addresses.ts';

const PATIENCE_MS = 10_000;

export interface CourierOptions {
  /** Origins that the operator vouches for, such as a push service on the same network. They are not checked. */
  readonly trustedOrigins?: readonly string[];
  readonly resolve?: Resolver;
  readonly request?: (url: URL, options: https.RequestOptions) => http.ClientRequest;
}

export class Courier {
  private readonly options: Required<CourierOptions>;

  constructor({
    trustedOrigins = [],
    resolve = (hostname) => lookup(hostname, { all: true }),
    request = (url, options) => (url.protocol === 'http:' ? http : https).request(url, options),
  }: CourierOptions = {}) {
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
      const timer = setTimeout(() => request.destroy(new Error('the push service did not answer')), PATIENCE_MS);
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
