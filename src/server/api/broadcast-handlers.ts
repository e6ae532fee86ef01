import type { BROADCAST_ROUTES } from '../../online/broadcasts.ts';
import {
  broadcastsOf,
  changeBroadcast,
  createBroadcast,
  deleteBroadcast,
  publishGame,
  showBroadcast,
} from '../broadcasts/broadcasts.ts';
import type { ApiContext, Handlers } from './handler-types.ts';

export function broadcastHandlers({ database, limitRate }: ApiContext): Handlers<keyof typeof BROADCAST_ROUTES> {
  const { db } = database;
  return {
    listBroadcasts: async ({ session }) => ({ broadcasts: await broadcastsOf(db, session.user.id) }),
    async createBroadcast({ request, session: { user }, body }) {
      await limitRate(request, 'eventsPerUserPerMinute', user.id);
      return database.write((transaction) => createBroadcast(transaction, user.id, body));
    },
    getBroadcast: async ({ id }) => (await showBroadcast(db, id)).broadcast,
    getLatestBroadcast: async ({ session, id }) => (await showBroadcast(db, id, session.user.id)).broadcast,
    async publishGame({ request, session: { user }, id, body }) {
      await limitRate(request, 'publicationsPerUserPerMinute', user.id);
      return { number: await database.write((transaction) => publishGame(transaction, id, user.id, body)) };
    },
    changeBroadcast: ({ session, id, body }) =>
      database.write((transaction) => changeBroadcast(transaction, id, session.user.id, body)),
    async deleteBroadcast({ session, id }) {
      await database.write((transaction) => deleteBroadcast(transaction, id, session.user.id));
      return { ok: true };
    },
  };
}
