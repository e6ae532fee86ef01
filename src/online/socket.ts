/** The messages of the WebSocket. It only tells of changes: everything that changes a game is an HTTP request. */
import * as z from 'zod';
import { errorReply, id, secret, time } from './accounts.ts';
import { broadcast } from './broadcasts.ts';
import { duplicate } from './duplicates.ts';
import { chatMessage, gameReply, gameSummary } from './games.ts';

const feed = z.enum(['club', 'tournament', 'broadcast', 'duplicate']);
export type Feed = z.infer<typeof feed>;

export const clientMessage = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('auth'), token: secret }).describe('For a client that can send no cookie or header'),
    z
      .object({ type: z.literal('watch'), game: id, invite: secret.optional() })
      .describe('Answered with the whole game and its chat, so watching again after a break catches up'),
    z.object({ type: z.literal('unwatch'), game: id }),
    z.object({ type: z.literal('follow'), feed, id }).describe('Answered at once, and again after every change'),
    z.object({ type: z.literal('unfollow'), feed, id }),
    z
      .object({ type: z.literal('attention'), visible: z.boolean() })
      .describe('Nobody is sent a push about a game that they watch on a visible page. It starts as true'),
    z.object({ type: z.literal('ping') }).describe('Answered with a pulse'),
  ])
  .meta({ id: 'ClientMessage' });
export type ClientMessage = z.infer<typeof clientMessage>;

export const serverMessage = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('hello'), user: id.nullable(), now: time }).describe('First, and after `auth`'),
    z.object({ type: z.literal('game'), game: gameReply }).describe('A watched game, whole, whenever it changes'),
    z
      .object({ type: z.literal('summary'), game: gameSummary })
      .describe('One of your games, if you do not watch it or what you have yet to see of it has changed'),
    z
      .object({ type: z.literal('chat'), game: id, messages: z.array(chatMessage) })
      .describe('For the players of a watched game. Merge them by number'),
    z
      .object({ type: z.literal('changed'), feed: feed.extract(['club', 'tournament']), id, version: z.int() })
      .describe('Fetch it again if yours is older'),
    z.object({ type: z.literal('broadcast'), broadcast }),
    z.object({ type: z.literal('duplicate'), duplicate }),
    z.object({ type: z.literal('refresh') }).describe('Summaries may have been missed: list your games again'),
    z.object({ type: z.literal('sync') }).describe('Your synced records have changed'),
    z.object({ type: z.literal('pulse'), now: time }),
    errorReply.extend({
      type: z.literal('error'),
      game: id.optional(),
      id: id.optional().describe('Of something followed'),
    }),
  ])
  .meta({ id: 'ServerMessage' });
export type ServerMessage = z.infer<typeof serverMessage>;
