import type { AddressInfo } from 'node:net';
import Fastify, { type FastifyInstance } from 'fastify';
import { InputError, printable } from '../../rules/errors.ts';
import { listensEverywhere, networkOrigins } from '../../server/addresses.ts';
import { createServer } from '../../server/server.ts';
import { print } from '../output.ts';
import { obtainCloudflared, startSharing } from './share.ts';

export interface ServeOptions {
  readonly port: number;
  readonly host?: string;
  readonly lists?: boolean;
  readonly publicUrl?: string;
  readonly share?: boolean;
  readonly yes?: boolean;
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

const addressOf = (server: FastifyInstance): AddressInfo => server.server.address() as AddressInfo;

/** `everywhere` is the name to use for a server that listens on every address. */
function localOrigin(listening: AddressInfo, everywhere = 'localhost'): string {
  const { address, family, port } = listening;
  const named = family === 'IPv6' ? `[${address}]` : address;
  return `http://${listensEverywhere(listening) ? everywhere : named}:${port}`;
}

async function start(options: ServeOptions): Promise<FastifyInstance> {
  const { lists, publicUrl, trustProxy, rateScale, pushOrigins } = options;
  const push = { trustedOrigins: pushOrigins };
  const server = await createServer({ lists, publicUrl, trustProxy, rateScale, push });
  await listen(server, options);
  const listening = addressOf(server);
  print(`Rackful is at ${localOrigin(listening)}/`);
  for (const origin of networkOrigins(listening)) print(`On your network: ${origin}/`);
  return server;
}

/** The server needs the tunnel's address to start. Its port is held meanwhile, so that the tunnel leads to no other program. */
async function startShared(options: ServeOptions): Promise<() => Promise<void>> {
  const program = await obtainCloudflared(options.yes);
  const holder = Fastify({ forceCloseConnections: true });
  await listen(holder, options);
  const held = addressOf(holder);
  const share = await startSharing(program, localOrigin(held, '127.0.0.1')).finally(() => holder.close());
  const trustProxy = options.trustProxy ?? (listensEverywhere(held) ? 'loopback' : `loopback,${held.address}`);
  const shared = { ...options, port: held.port, publicUrl: share.publicUrl, trustProxy };
  const server = await start(shared).catch(async (error: unknown) => {
    await share.stop();
    throw error;
  });
  share.printInvitation(localOrigin(held));
  return () => server.close().then(() => share.stop());
}

async function startPlain(options: ServeOptions): Promise<() => Promise<void>> {
  const server = await start(options);
  if (options.publicUrl) print(`For friends: ${options.publicUrl}/`);
  return () => server.close();
}

export async function serve(options: ServeOptions): Promise<void> {
  const stop = await (options.share ? startShared : startPlain)(options);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());
}
