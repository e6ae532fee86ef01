import Fastify, { type FastifyInstance } from 'fastify';
import { addLexiconOffers } from './lexicon-offers.ts';
import { addSecurityHeaders } from './security.ts';
import { addWebApp, webAppFolder } from './web-app.ts';

export interface ServerOptions {
  /** The built app; the package's own unless given. */
  readonly webFolder?: string;
  /** Whether the page is offered the lists installed on this computer, as it is unless this is false. */
  readonly lists?: boolean;
}

/** The whole server, ready to listen. */
export async function createServer({
  webFolder = webAppFolder(),
  lists = true,
}: ServerOptions = {}): Promise<FastifyInstance> {
  const server = Fastify({ forceCloseConnections: true });
  await addSecurityHeaders(server);
  server.setNotFoundHandler((_request, reply) =>
    reply
      .code(404)
      .header('cache-control', 'no-store')
      .send({ error: 'not-found', message: 'there is nothing at this address' }),
  );
  if (lists) addLexiconOffers(server);
  await addWebApp(server, webFolder);
  return server;
}
