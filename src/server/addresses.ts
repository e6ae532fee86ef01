import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyRequest } from 'fastify';

export const listensEverywhere = ({ address }: AddressInfo): boolean => ['::', '0.0.0.0'].includes(address);

/** Where others on the same network can reach the server. A home network comes before a VPN's or a container's. */
export function networkOrigins(listening: AddressInfo): string[] {
  if (!listensEverywhere(listening)) return [];
  const rank = (address: string): number => (address.startsWith('192.168.') ? 0 : address.startsWith('10.') ? 1 : 2);
  return Object.values(networkInterfaces())
    .flat()
    .flatMap((other) => (other?.family === 'IPv4' && !other.internal ? other.address : []))
    .sort((a, b) => rank(a) - rank(b))
    .map((address) => `http://${address}:${listening.port}`);
}

/** A link to localhost is no use to a friend. The network's addresses are told only to someone at this computer. */
export function addressesForLinks(request: FastifyRequest, publicUrl: string | undefined): string[] {
  if (publicUrl) return [publicUrl];
  const isHere =
    /^(localhost|127\.0\.0\.1|\[::1\])$/.test(request.hostname) &&
    /^(::1|(::ffff:)?127\..*)$/.test(request.socket.remoteAddress ?? '') &&
    !('x-forwarded-for' in request.headers);
  return isHere ? networkOrigins(request.server.server.address() as AddressInfo) : [];
}
