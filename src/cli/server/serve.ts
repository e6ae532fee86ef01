import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { InputError, printable } from '../../rules/errors.ts';
import { listensEverywhere, networkOrigins } from '../../server/addresses.ts';
import { createServer } from '../../server/server.ts';
import { print } from '../output.ts';

export interface ServeOptions {
  readonly port: number;
  readonly host?: string;
  readonly lists?: boolean;
  readonly publicUrl?: string;
  readonly trustProxy?: string;
  readonly rateScale?: number;
  readonly pushOrigins?: readonly string[];
}

const LISTEN_FAILURES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use; choose another with --port',
  EACCES: 'permission is denied; choose a port above 1023 with --port',
  EADDRNOTAVAIL: 'that is not an address of this computer',
  ENOTFOUND: 'that name is not known',
  EAI_AGAIN: 'that name is not known',
};

async function listen(server: FastifyInstance, { port, host }: ServeOptions): Promise<void> {
  try {
    await server.listen({ port, host: host || '::' });
  } catch (error) {
    const { code = '', syscall } = error as NodeJS.ErrnoException;
    const lacksIpv6 = !host && ['EAFNOSUPPORT', 'EADDRNOTAVAIL'].includes(code);
    if (lacksIpv6) return listen(server, { port, host: '0.0.0.0' });
    await server.close();
    if (!syscall) throw error;
    const cause = LISTEN_FAILURES[code] ?? `the system answered ${printable(code)}`;
    const where = host ? `${printable(host)} port ${port}` : `port ${port}`;
    throw new InputError('cannot-listen', `cannot listen on ${where}: ${cause}`, { port, cause });
  }
}

function printAddresses(listening: AddressInfo, publicUrl: string | undefined): void {
  const { address, family, port } = listening;
  const named = family === 'IPv6' ? `[${address}]` : address;
  print(`Rackful is at http://${listensEverywhere(listening) ? 'localhost' : named}:${port}/`);
  for (const origin of networkOrigins(listening)) print(`On your network: ${origin}/`);
  if (publicUrl) print(`For friends: ${publicUrl}/`);
}

export async function serve(options: ServeOptions): Promise<void> {
  const { lists, publicUrl, trustProxy, rateScale, pushOrigins } = options;
  const push = { trustedOrigins: pushOrigins };
  const server = await createServer({ lists, publicUrl, trustProxy, rateScale, push });
  await listen(server, options);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  printAddresses(server.server.address() as AddressInfo, publicUrl);
}
