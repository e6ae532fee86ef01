/**
 * While any clock runs, every instance writes the time to the database once a second. A gap in that record is a time in
 * which nobody could move, whatever the cause, and it is given back to every mover before any game is judged.
 */
import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { BackgroundJob } from '../background-job.ts';
import type { Database, Outage, Transaction } from '../db/database.ts';
import { clearSetting, writeSetting } from '../db/settings.ts';
import type { Sql } from '../db/tables.ts';

const INTERVAL_MS = 1000;
/** The shortest gap that counts, and the shortest when a request is known to have failed. */
const GAP_MS = 2000;
const KNOWN_GAP_MS = 250;
/** More than a move takes. A disk with room for only the time is still full. */
const PADDING_BYTES = 96 * 1024;

async function refund(transaction: Transaction, from: number, to: number, shortest: number): Promise<void> {
  // The server was plainly at work when it last changed a game.
  const lost = sql<number>`${to} - case when updated_at > ${from} then updated_at else ${from} end`;
  const { numUpdatedRows } = await transaction.db
    .updateTable('games')
    .set((row) => ({
      refund_ms: row('refund_ms', '+', row.parens(lost)),
      deadline: row('deadline', '+', row.parens(lost)),
      version: row('version', '+', 1),
    }))
    .where('refund_ms', 'is not', null)
    .where('paused_at', 'is', null)
    .where('updated_at', '<', to - shortest)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0n) transaction.publish({ kind: 'gap' });
}

async function anyClockRuns(db: Sql): Promise<boolean> {
  const timed = db.selectFrom('games').select('setup_id').where('refund_ms', 'is not', null);
  return (await timed.limit(1).executeTakeFirst()) !== undefined;
}

export class Heartbeat {
  /** Why the database last failed, until a beat has shown that it works again. */
  outage: Outage | undefined;
  private readonly database: Database;
  private readonly job: BackgroundJob;
  /** Up to this time, no clock is owed anything. */
  private settledAt = 0;
  private triedAt = -Infinity;
  private beating: Promise<void> | undefined;

  constructor(database: Database, report: (error: unknown) => void) {
    this.database = database;
    this.job = new BackgroundJob(INTERVAL_MS, () => this.beatIfNeeded(), report);
    this.job.wake();
  }

  /** Finds out whether the database can be written, unless that has just been tried. */
  probe(): Promise<void> {
    return performance.now() - this.triedAt < INTERVAL_MS ? Promise.resolve() : this.beat();
  }

  /** To be run first in any transaction that reads a clock. */
  async settle(transaction: Transaction): Promise<void> {
    if (this.outage || Date.now() - this.settledAt > GAP_MS) await this.record(transaction);
  }

  stop(): Promise<void> {
    return this.job.stop();
  }

  /** An idle server leaves its disk alone. */
  private async beatIfNeeded(): Promise<void> {
    const now = Date.now();
    if (this.outage || this.settledAt === 0 || (await anyClockRuns(this.database.db))) await this.beat();
    else this.settledAt = now;
  }

  private beat(): Promise<void> {
    // A beat that began before a failure proves nothing about it.
    const recovering = this.outage !== undefined;
    const write = async (transaction: Transaction): Promise<number> => {
      const now = await this.record(transaction);
      if (recovering) {
        await writeSetting(transaction.db, 'padding', randomBytes(PADDING_BYTES).toString('base64'));
        await clearSetting(transaction.db, 'padding');
      }
      return now;
    };
    this.triedAt = performance.now();
    return (this.beating ??= this.database
      .write(write)
      .then((now) => {
        this.settledAt = now;
        if (recovering) this.outage = undefined;
      })
      .finally(() => (this.beating = undefined)));
  }

  /** The row's lock lets only one instance give back each gap. Gives the time that was written. */
  private async record(transaction: Transaction): Promise<number> {
    const { db } = transaction;
    const beat = db.selectFrom('settings').select('value').where('name', '=', 'heartbeat');
    const row = await transaction.locking(beat).executeTakeFirst();
    const now = Date.now();
    const last = Number(row?.value ?? now);
    const shortest = this.outage ? KNOWN_GAP_MS : GAP_MS;
    if (now - last > shortest) await refund(transaction, last, now, shortest);
    // An instance whose clock is behind must not leave a gap for the others to find.
    await writeSetting(db, 'heartbeat', String(Math.max(last, now)));
    return now;
  }
}
