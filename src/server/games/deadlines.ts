import { sql } from 'kysely';
import { BackgroundJob } from '../background-job.ts';
import type { RoomStore } from '../store/room-store.ts';
import type { Room } from '../store/room.ts';
import { expire } from './turns.ts';

const INTERVAL_MS = 500;
const BATCH = 500;

function setPaused({ database, heartbeat }: RoomStore, setup: string, paused: boolean): Promise<void> {
  return database.write(async (transaction) => {
    await heartbeat.settle(transaction);
    const now = Date.now();
    const stood = sql<number>`(${now} - paused_at)`;
    await transaction.db
      .updateTable('games')
      .set((row) => ({
        version: row('version', '+', 1),
        paused_at: paused ? now : null,
        ...(!paused && { refund_ms: row('refund_ms', '+', stood), deadline: row('deadline', '+', stood) }),
      }))
      .where('setup_id', '=', setup)
      .where('refund_ms', 'is not', null)
      .where('paused_at', paused ? 'is' : 'is not', null)
      .execute();
    transaction.publish({ kind: 'gap' });
  });
}

/** Stops the clocks of the games whose word list has gone, and starts them again when it is back. */
async function followWordLists(rooms: RoomStore): Promise<void> {
  const { db } = rooms.database;
  const setups = await db
    .selectFrom('games')
    .select(({ fn }) => ['setup_id', fn.countAll<number>().as('games'), fn.count<number>('paused_at').as('paused')])
    .where('refund_ms', 'is not', null)
    .groupBy('setup_id')
    .execute();
  for (const { setup_id, games, paused } of setups) {
    const missing = !rooms.wordLists.has(await rooms.reader.setup(db, setup_id));
    if (paused !== (missing ? games : 0)) await setPaused(rooms, setup_id, missing);
  }
}

/** The migration that brought `acceptAt` gave one to games that await no answer too. */
function expireOrDismiss(room: Room, now: number): Room {
  const after = expire(room, now);
  return now >= (after.acceptAt ?? Infinity) ? { ...after, acceptAt: null } : after;
}

/** Records time-outs and accepts unanswered out-plays. Every instance looks, and whichever locks a game second finds nothing left to do. */
export function watchDeadlines(rooms: RoomStore, report: (error: unknown) => void): BackgroundJob {
  const expireDue = async (): Promise<void> => {
    await followWordLists(rooms).catch(report);
    const due = rooms.database.db
      .selectFrom('games')
      .select('id')
      .where('deadline', '<=', Date.now())
      .where('paused_at', 'is', null)
      .where('computer_at', 'is', null);
    const unanswered = rooms.database.db.selectFrom('games').select('id').where('accept_at', '<=', Date.now());
    const games = [
      ...(await due.orderBy('deadline').limit(BATCH).execute()),
      ...(await unanswered.limit(BATCH).execute()),
    ];
    for (const { id } of games) {
      try {
        await rooms.change(id, undefined, (room) => expireOrDismiss(room, Date.now()));
      } catch (error) {
        // Each of the other games would wait as long to fail.
        if (rooms.database.outageOf(error)) throw error;
        report(error);
      }
      // SQLite never makes a promise wait, so a backlog would otherwise keep requests out.
      await new Promise(setImmediate);
    }
  };
  return new BackgroundJob(INTERVAL_MS, expireDue, report);
}
