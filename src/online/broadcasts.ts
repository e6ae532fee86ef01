/** What is sent and answered about broadcasts of games. A page should import only the types. */
import * as z from 'zod';
import { done, id, time } from './accounts.ts';
import { gameRecord } from './games.ts';
import { LIMITS } from './limits.ts';
import type { Route } from './route.ts';
import { requestKey, title } from './tournaments.ts';

const delayMs = z.int().min(0).max(LIMITS.broadcastDelayMs).describe('How long a change is kept from the watchers');
const summary = z.object({ id, title: z.string(), delayMs, club: id.nullable(), createdAt: time });
export type BroadcastSummary = z.infer<typeof summary>;

export const broadcast = summary
  .extend({
    number: z.int().describe('Of the game that is shown, or 0'),
    game: gameRecord.nullable().describe('With whatever racks were entered. Null until one is old enough to show'),
  })
  .meta({ id: 'Broadcast' });
export type Broadcast = z.infer<typeof broadcast>;

export const BROADCAST_ROUTES = {
  listBroadcasts: {
    route: 'GET /api/broadcasts',
    access: 'user',
    summary: 'Your broadcasts, the latest first',
    reply: z.object({ broadcasts: z.array(summary) }),
  },
  createBroadcast: {
    route: 'POST /api/broadcasts',
    access: 'user',
    summary: 'Start a broadcast',
    body: z.object({
      title,
      delayMs: delayMs.default(0),
      club: id.optional().describe('One that you direct, which lists it'),
      key: requestKey,
    }),
    reply: summary,
  },
  getBroadcast: {
    route: 'GET /api/broadcasts/:id',
    access: 'anyone',
    summary: 'A broadcast as its watchers see it',
    reply: broadcast,
  },
  getLatestBroadcast: {
    route: 'GET /api/broadcasts/:id/game',
    access: 'user',
    summary: 'Your own broadcast, with no delay',
    reply: broadcast,
  },
  publishGame: {
    route: 'PUT /api/broadcasts/:id/game',
    access: 'user',
    summary: 'Send the whole game as it now stands, after a move or a correction',
    body: z.object({
      number: z.int().min(1).describe('A game with no higher number than the last is ignored'),
      game: z.unknown(),
    }),
    bodyBytes: LIMITS.eventBodyBytes,
    reply: z.object({ number: z.int().describe('The highest so far') }),
  },
  changeBroadcast: {
    route: 'PATCH /api/broadcasts/:id',
    access: 'user',
    summary: 'Change the title or the delay',
    body: z.object({ title, delayMs }).partial(),
    reply: summary,
  },
  deleteBroadcast: { route: 'DELETE /api/broadcasts/:id', access: 'user', summary: 'Delete a broadcast', reply: done },
} as const satisfies Record<string, Route>;
