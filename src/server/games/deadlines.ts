import { Chore } from '../chore.ts';
import type { Rooms } from './rooms.ts';
import { expire } from './turns.ts';

const EVERY_MS = 500;
const BATCH = 500;

/** Records time-outs. Every instance looks, and whichever locks a game second finds nothing left to do. */
export function watchDeadlines(rooms: Rooms, report: (error: unknown) => void): Chore {
  const expireDue = async (): Promise<void> => {
    const due = rooms.database.db.selectFrom('games').select('id').where('deadline', '<=', Date.now());
    for (const { id } of await due.orderBy('deadline').limit(BATCH).execute()) {
      await rooms.change(id, undefined, (room) => expire(room, Date.now())).catch(report);
      // SQLite never makes a promise wait, so a backlog would otherwise keep requests out.
      await new Promise(setImmediate);
    }
  };
  return new Chore(EVERY_MS, expireDue, report);
}
