import type { Database, Transaction } from '../db/database.ts';
import type { Heartbeat } from './heartbeat.ts';
import { couldBeId } from '../db/rows.ts';
import { noSuchGame, RoomReader } from './reader.ts';
import { writeRoom } from './writer.ts';
import type { Room } from './room.ts';
import { WordLists } from '../lexicons/word-lists.ts';

/** Reads and changes online games. Changes to one game take turns on its row, whichever instance makes them. */
export class RoomStore {
  readonly database: Database;
  readonly heartbeat: Heartbeat;
  readonly reader = new RoomReader();
  readonly wordLists = new WordLists();

  constructor(database: Database, heartbeat: Heartbeat) {
    this.database = database;
    this.heartbeat = heartbeat;
  }

  read(id: string): Promise<Room> {
    return this.reader.room(this.database.db, id);
  }

  /** The room as it stands, safe from other writers until the transaction ends. */
  async lock(transaction: Transaction, id: string): Promise<Room> {
    if (!couldBeId(id)) throw noSuchGame(id);
    await this.heartbeat.settle(transaction);
    // A query that waited for the lock would still join the seats as they were before the wait, so it reads nothing.
    if (this.database.kind === 'postgres') {
      await transaction.locking(transaction.db.selectFrom('games').select('id').where('id', '=', id)).execute();
    }
    return this.reader.room(transaction.db, id);
  }

  withLock<T>(id: string, work: (room: Room, transaction: Transaction) => Promise<T>): Promise<T> {
    return this.database.write(async (transaction) => work(await this.lock(transaction, id), transaction));
  }

  /** Gives the room that `decide` makes, once that is on disk. To change nothing, it gives back the same room. */
  async change(
    id: string,
    actor: string | undefined,
    decide: (room: Room, transaction: Transaction) => Room | Promise<Room>,
  ): Promise<Room> {
    const room = await this.withLock(id, async (before, transaction) => {
      const after = await decide(before, transaction);
      return after === before ? before : writeRoom(transaction, before, after, actor);
    });
    return this.reader.cache(room);
  }
}
