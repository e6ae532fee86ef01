/** Who has the app open. Each instance knows that of its own sockets, and on PostgreSQL shares it in one row. */
import { BackgroundJob } from '../background-job.ts';
import type { Database } from '../db/database.ts';
import { newId } from '../secrets.ts';

const INTERVAL_MS = 2000;
/** How long the row of an instance that has died is believed. */
const LEASE_MS = 60_000;

export class Presence {
  private readonly database: Database;
  private readonly local: () => string[];
  private readonly instance = newId();
  private readonly job: BackgroundJob | undefined;
  private shared = { users: '', expires_at: 0 };

  constructor(database: Database, local: () => string[], report: (error: unknown) => void) {
    this.database = database;
    this.local = local;
    if (database.kind === 'postgres') this.job = new BackgroundJob(INTERVAL_MS, () => this.share(), report);
  }

  async users(): Promise<Set<string>> {
    const others = await this.database.db
      .selectFrom('presence')
      .select('users')
      .where('instance', '!=', this.instance)
      .where('expires_at', '>', Date.now())
      .execute();
    return new Set([...this.local(), ...others.flatMap(({ users }) => users.split(' '))]);
  }

  async stop(): Promise<void> {
    await this.job?.stop();
  }

  private async share(): Promise<void> {
    const now = Date.now();
    const row = { users: this.local().join(' '), expires_at: now + LEASE_MS };
    if (row.users === this.shared.users && (row.users === '' || now < this.shared.expires_at - LEASE_MS / 2)) return;
    await this.database.write(async ({ db }) => {
      await db.deleteFrom('presence').where('expires_at', '<', now).execute();
      await db
        .insertInto('presence')
        .values({ instance: this.instance, ...row })
        .onConflict((conflict) => conflict.column('instance').doUpdateSet(row))
        .execute();
    });
    this.shared = row;
  }
}
