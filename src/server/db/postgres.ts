import { setTimeout as delay } from 'node:timers/promises';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { InputError, printable } from '../../rules/errors.ts';
import { type Database, errorCode, type Notice, type Transaction } from './database.ts';
import type { Tables } from './tables.ts';

const CHANNEL = 'rackful';
const DEADLOCK = '40P01';
const CONNECTIONS = 10;
const PATIENCE_MS = 5000;
const RECONNECT_MS = 250;

/** Classes 08, 53 and 57 are lost connections, lack of resources and shutdowns; the driver's own failures have no code. */
function isOutage(error: unknown): boolean {
  if (!(error instanceof Error) || error instanceof InputError) return false;
  const code = errorCode(error);
  return code ? /^(08|53|57|25006|25P03|55P03|E[A-Z_]+$)/.test(code) : /connect|timeout/i.test(error.message);
}

/** Listens until `signal` aborts, connecting again whenever it must. Settles when it is first listening. */
function keepListening(config: pg.ClientConfig, hear: (notice: Notice) => void, signal: AbortSignal): Promise<void> {
  const listenOnce = async (onListening: () => void): Promise<void> => {
    const client = new pg.Client({ ...config, query_timeout: PATIENCE_MS });
    const lost = new AbortController();
    const stop = (): void => lost.abort();
    signal.addEventListener('abort', stop);
    client.on('error', stop).on('notification', ({ payload = '' }) => hear(readNotice(payload)));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      onListening();
      // A connection that dies in silence looks just like one with no news.
      for (;;) await delay(PATIENCE_MS, undefined, { signal: lost.signal }).then(() => client.query('select 1'));
    } finally {
      signal.removeEventListener('abort', stop);
      void client.end().catch(() => {});
    }
  };
  return new Promise((resolve) => {
    const onListening = (): void => {
      resolve();
      hear({ kind: 'gap' });
    };
    void (async () => {
      while (!signal.aborted) await listenOnce(onListening).catch(() => delay(signal.aborted ? 0 : RECONNECT_MS));
    })();
  });
}

function readNotice(payload: string): Notice {
  try {
    return JSON.parse(payload) as Notice;
  } catch {
    return { kind: 'gap' };
  }
}

export async function openPostgres(url: string): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new InputError('bad-database', 'DATABASE_URL must look like postgres://user:password@host:5432/database');
  }
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config = {
    connectionString: url,
    types,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
    connectionTimeoutMillis: PATIENCE_MS,
  };
  const pool = new pg.Pool({
    ...config,
    max: CONNECTIONS,
    idleTimeoutMillis: 600_000,
    // An instance that freezes or is cut off must not keep a game locked.
    idle_in_transaction_session_timeout: 30_000,
  });
  // The query that meets a broken connection reports it. Unheard, these events would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool,
      // A server tuned for speed may acknowledge commits that are not yet on disk. Any stronger setting is kept.
      async onCreateConnection(connection) {
        const query = sql`select set_config('synchronous_commit', 'on', false)
          where current_setting('synchronous_commit') = 'off'`;
        await connection.executeQuery(query.compile(db));
      },
    }),
  });
  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    await db.destroy();
    const cause = printable((error as Error).message || errorCode(error));
    throw new InputError('bad-database', `cannot use the database in DATABASE_URL: ${cause}`);
  }

  const writeOnce = <T>(work: (transaction: Transaction) => Promise<T>): Promise<T> =>
    db.transaction().execute(async (db) => {
      const notices: Notice[] = [];
      const result = await work({ db, locking: (query) => query.forNoKeyUpdate(), announce: (n) => notices.push(n) });
      for (const notice of notices) await sql`select pg_notify(${CHANNEL}, ${JSON.stringify(notice)})`.execute(db);
      return result;
    });
  const closing = new AbortController();
  return {
    kind: 'postgres',
    db,
    async write(work) {
      for (let attempt = 1; ; attempt++) {
        try {
          return await writeOnce(work);
        } catch (error) {
          if (errorCode(error) !== DEADLOCK || attempt === 3) throw error;
        }
      }
    },
    listen: (listener) => keepListening(config, listener, closing.signal),
    isOutage,
    close() {
      closing.abort();
      return db.destroy();
    },
  };
}
