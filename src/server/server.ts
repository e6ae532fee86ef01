import Fastify, { type FastifyInstance } from 'fastify';
import { addSecurityHeaders } from './security.ts';
import { addWebApp, webAppFolder } from './web-app.ts';

export interface ServerOptions {
  /** The built app; the package's own unless given. */
  readonly webFolder?: string;
}

/** The whole server, ready to listen. */
export async function createServer({ webFolder = webAppFolder() }: ServerOptions = {}): Promise<FastifyInstance> {
  const server = Fastify({ forceCloseConnections: true });
  await addSecurityHeaders(server);
  server.setNotFoundHandler((_request, reply) =>
    reply
      .code(404)
      .header('cache-control', 'no-store')
      .send({ error: 'not-found', message: 'there is nothing at this address' }),
  );
  await addWebApp(server, webFolder);
  return server;
}
