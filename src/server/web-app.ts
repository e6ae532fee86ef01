import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { packagePath } from '../node/files.ts';
import { InputError } from '../rules/errors.ts';

/** The folder of the built app. */
export function webAppFolder(): string {
  const folder = packagePath('dist/web');
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new InputError('not-built', 'the web app has not been built: run npm run build');
}

/** Serves the built app: its files as they are, and its one page for any other address outside the API. */
export async function addWebApp(server: FastifyInstance, folder: string): Promise<void> {
  const page = readFileSync(join(folder, 'index.html'), 'utf8').replace(/<base [^>]*>/, '<base href="/" />');
  const sendPage = (reply: FastifyReply): FastifyReply =>
    reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page);

  await server.register(fastifyStatic, {
    root: folder,
    serve: false,
    index: false,
    preCompressed: true,
    cacheControl: false,
    dotfiles: 'ignore',
  });

  server.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const path = request.params['*'];
    if (/^api(\/|$)/.test(path)) return reply.callNotFound();
    if (!/\.\w+$/.test(path)) return sendPage(reply);
    if (path !== 'index.html' && path.endsWith('.html')) return reply.callNotFound();
    // The name of a file in assets changes with its content.
    const caching = path.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
    return reply.header('cache-control', caching).header('vary', 'accept-encoding').sendFile(path);
  });
}
