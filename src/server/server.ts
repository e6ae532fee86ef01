import Fastify, { type FastifyInstance } from 'fastify';
import { LIMITS } from '../online/limits.ts';
import { InputError, quote } from '../rules/errors.ts';
import { errorReplyFor, sendError } from './api/errors.ts';
import { addLexiconOffers } from './lexicons/offers.ts';
import { addOnlinePlay, type OnlineOptions } from './online.ts';
import { addSecurityHeaders } from './security.ts';
import { addWebApp, webAppFolder } from './web-app.ts';

export interface ServerOptions extends OnlineOptions {
  /** The built app; the package's own unless given. */
  readonly webFolder?: string;
  /** Whether the page is offered the lists installed on this computer, as it is unless this is false. */
  readonly lists?: boolean;
  /** The addresses of the proxies whose `X-Forwarded-` headers are believed, with commas between. */
  readonly trustProxy?: string;
}

function createFastify(trustProxy: string | undefined): FastifyInstance {
  try {
    return Fastify({
      trustProxy,
      forceCloseConnections: true,
      bodyLimit: LIMITS.bodyBytes,
      // A client that stops sending or reading does not keep its connection.
      requestTimeout: 30_000,
      connectionTimeout: 90_000,
      frameworkErrors: (error, _request, reply) => void sendError(reply, errorReplyFor(error)),
    });
  } catch (error) {
    if (!trustProxy || !(error instanceof TypeError)) throw error;
    const message = `${quote(trustProxy)} is not a list of proxies: give addresses, ranges such as 10.0.0.0/8, or loopback`;
    throw new InputError('bad-proxy', message);
  }
}

/** The whole server, ready to listen. */
export async function createServer(options: ServerOptions = {}): Promise<FastifyInstance> {
  const { webFolder = webAppFolder(), lists = true } = options;
  const server = createFastify(options.trustProxy);
  await addSecurityHeaders(server);
  server.setNotFoundHandler((_request, reply) =>
    reply
      .code(404)
      .header('cache-control', 'no-store')
      .send({ error: 'not-found', message: 'there is nothing at this address' }),
  );
  await addOnlinePlay(server, options);
  if (lists) addLexiconOffers(server);
  await addWebApp(server, webFolder);
  return server;
}
