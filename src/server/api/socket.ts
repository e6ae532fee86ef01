/** The socket's route, and the reading of what comes in on it. */
import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { RawData, WebSocket } from 'ws';
import { LIMITS, RATES, SOCKET_PATH } from '../../online/limits.ts';
import { type ClientMessage, clientMessage } from '../../online/socket.ts';
import { findSession, type Session } from '../accounts/sessions.ts';
import { describeIssues, errorReplyFor } from './errors.ts';
import { sessionOf } from './auth.ts';
import { addressOf } from './rate-limits.ts';
import { apiError } from '../api-error.ts';
import type { Services } from '../services.ts';
import { Client, type Identity } from '../sockets/client.ts';

const GOING_AWAY = 1001;

const identityOf = (session: Session | undefined): Identity | undefined =>
  session && { user: session.user.id, tokenHash: session.tokenHash };

function parseMessage(data: RawData, isBinary: boolean): ClientMessage {
  let value: unknown;
  try {
    value = JSON.parse(isBinary ? '' : (data as Buffer).toString());
  } catch {
    throw apiError('bad-request', 'a message must be JSON text');
  }
  const parsed = clientMessage.safeParse(value);
  if (parsed.success) return parsed.data;
  throw apiError('bad-request', describeIssues(parsed.error.issues, 'the message'));
}

async function handleMessage(
  { broadcaster, feeds, database }: Services,
  client: Client,
  message: ClientMessage,
): Promise<void> {
  switch (message.type) {
    case 'auth': {
      const session = await findSession(database.db, message.token);
      if (!session) throw apiError('not-signed-in', 'that token is not known');
      const watches = [...client.watches];
      for (const [game] of watches) broadcaster.unwatch(client, game);
      broadcaster.identify(client, identityOf(session));
      for (const [game, { invite }] of watches) await broadcaster.watch(client, game, invite);
      return;
    }
    case 'watch':
      return broadcaster.watch(client, message.game, message.invite);
    case 'unwatch':
      return broadcaster.unwatch(client, message.game);
    case 'follow':
      return feeds.follow(client, message.feed, message.id);
    case 'unfollow':
      return feeds.unfollow(client, message.feed, message.id);
    case 'attention':
      client.visible = message.visible;
      return;
    case 'ping':
      return client.send({ type: 'pulse', now: Date.now() });
  }
}

function serve(services: Services, socket: WebSocket, session: Session | undefined, perMinute: number): void {
  const client = new Client(socket);
  const receive = async (data: RawData, isBinary: boolean): Promise<void> => {
    let message: ClientMessage | undefined;
    try {
      if (client.isOpen) await handleMessage(services, client, (message = parseMessage(data, isBinary)));
    } catch (error) {
      const reply = errorReplyFor(error, services);
      client.send({ type: 'error', ...reply, game: message?.type === 'watch' ? message.game : undefined });
      // A client that connects again asks again, so it needs no other way of retrying.
      if (reply.error === 'unavailable') socket.close(GOING_AWAY, reply.error);
    }
  };
  // Messages are obeyed in the order sent. The rate limit bounds how many can wait.
  let queue = Promise.resolve();
  socket.on('message', (data, isBinary) => {
    if (client.withinRate(perMinute)) queue = queue.then(() => receive(data, isBinary));
  });
  for (const frame of ['ping', 'pong']) socket.on(frame, () => client.withinRate(perMinute));
  services.broadcaster.add(client);
  services.broadcaster.identify(client, identityOf(session));
}

/** For the whole server, so that a socket opened at any other address is closed and not left hanging. */
export async function acceptSockets(server: FastifyInstance): Promise<void> {
  await server.register(websocket, {
    options: { maxPayload: LIMITS.socketMessageBytes },
    // The library has already sent the close frame that says what was wrong.
    errorHandler: (_error, socket) => socket.close(),
    preClose(done) {
      for (const socket of server.websocketServer.clients) socket.terminate();
      server.websocketServer.close(() => done());
    },
  });
}

export function addSocket(api: FastifyInstance, services: Services, rateScale: number): void {
  const open = new Map<string, number>();
  const most = Math.ceil(RATES.socketsAtOnce * rateScale);
  const sessions = new WeakMap<FastifyRequest, Session | undefined>();

  api.route({
    method: 'GET',
    url: SOCKET_PATH,
    schema: { hide: true },
    async preHandler(request) {
      if (request.ws) sessions.set(request, await sessionOf(request, services.database.db, true));
    },
    handler() {
      throw apiError('bad-request', 'this address takes a WebSocket');
    },
    wsHandler(socket, request) {
      const address = addressOf(request);
      const count = (open.get(address) ?? 0) + 1;
      open.set(address, count);
      socket.on('close', () => {
        const left = (open.get(address) ?? 1) - 1;
        if (left > 0) open.set(address, left);
        else open.delete(address);
      });
      if (count > most) new Client(socket).closeWith('too-many-sockets', `an address may have ${most} sockets open`);
      else serve(services, socket, sessions.get(request), Math.ceil(RATES.messagesPerSocketPerMinute * rateScale));
    },
  });
}
