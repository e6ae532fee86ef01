/** Adds online play to the server: its database, its API and its socket. */
import type { FastifyInstance } from 'fastify';
import { InputError } from '../rules/errors.ts';
import { addApi } from './api/api.ts';
import { sendError } from './api/errors.ts';
import type { Database } from './db/database.ts';
import { configuredPlace, type DatabasePlace, openDatabase } from './db/open.ts';
import { acceptSockets } from './api/socket.ts';
import type { PushOptions } from './push/notifier.ts';
import { startServices } from './services.ts';

export interface OnlineOptions {
  /** By default PostgreSQL at `DATABASE_URL`, or else SQLite in `RACKFUL_HOME`. */
  readonly database?: DatabasePlace;
  /** The origin at which others reach the server, if it is behind a proxy or a tunnel. */
  readonly publicUrl?: string;
  /** Multiplies every rate limit. */
  readonly rateScale?: number;
  readonly push?: PushOptions;
  readonly log?: (text: string) => void;
}

/** The word finder, the computer and the trainer need no database, so they are served without one. */
function addOfflineApi(server: FastifyInstance): void {
  server.get('/api/health', () => ({ ok: true, database: 'off' }));
  server.all('/api/*', (_request, reply) =>
    sendError(reply, { error: 'online-off', message: 'this server has no database, so online play is off' }),
  );
}

export async function addOnlinePlay(server: FastifyInstance, options: OnlineOptions): Promise<void> {
  const { database: place = configuredPlace(), publicUrl, rateScale = 1, log = console.error } = options;
  let database: Database;
  try {
    database = await openDatabase(place);
  } catch (error) {
    if (!(error instanceof InputError) || !['no-sqlite', 'cannot-write'].includes(error.code)) throw error;
    log(`online play is off: ${error.message}`);
    return addOfflineApi(server);
  }
  const contact = publicUrl?.startsWith('https:') ? publicUrl : undefined;
  const services = await startServices(database, { contact, ...options.push }, log).catch(async (error: unknown) => {
    await database.close();
    throw database.explain(error);
  });
  server.addHook('onClose', () => services.stop());
  await acceptSockets(server);
  await server.register((api) => addApi(api, services, { publicUrl, rateScale }));
}
