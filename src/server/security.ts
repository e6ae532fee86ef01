import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

/**
 * The page may load from this server and from nowhere else. Friends first meet it over plain HTTP at a home address,
 * so nothing here asks for HTTPS: that is left to the proxy that provides it.
 */
export async function addSecurityHeaders(server: FastifyInstance): Promise<void> {
  await server.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
        // React Aria adds style elements for touch handling. They cannot fetch anything from elsewhere.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: false,
    // On plain HTTP a browser ignores these two and logs an error.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    xFrameOptions: { action: 'deny' },
  });
}
