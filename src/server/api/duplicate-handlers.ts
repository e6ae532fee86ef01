import type { DUPLICATE_ROUTES } from '../../online/duplicates.ts';
import {
  controlDuplicate,
  createDuplicate,
  deleteDuplicate,
  joinDuplicate,
  playDuplicate,
} from '../duplicates/rooms.ts';
import { duplicatesOf } from '../duplicates/views.ts';
import type { ApiContext, Handlers } from './handler-types.ts';

export function duplicateHandlers({
  database,
  rooms,
  threads,
  duplicates,
  limitRate,
}: ApiContext): Handlers<keyof typeof DUPLICATE_ROUTES> {
  return {
    listDuplicates: async ({ session }) => ({ duplicates: await duplicatesOf(database.db, session.user.id) }),
    async createDuplicate({ request, session: { user }, body }) {
      await limitRate(request, 'eventsPerUserPerMinute', user.id);
      return duplicates.reply(await createDuplicate(rooms, threads, user.id, body), user.id);
    },
    getDuplicate: ({ session, id }) => duplicates.reply(id, session?.user.id),
    async joinDuplicate({ session: { user }, id }) {
      await database.write((transaction) => joinDuplicate(transaction, id, user.id));
      return duplicates.reply(id, user.id);
    },
    async controlDuplicate({ session: { user }, id, body }) {
      await database.write((transaction) => controlDuplicate(transaction, id, user.id, body));
      return duplicates.reply(id, user.id);
    },
    playDuplicate: ({ session, id, body }) =>
      database.write((transaction) => playDuplicate(rooms, transaction, id, session.user.id, body)),
    async deleteDuplicate({ session, id }) {
      await database.write((transaction) => deleteDuplicate(transaction, id, session.user.id));
      return { ok: true };
    },
  };
}
