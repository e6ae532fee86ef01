import { setTimeout as delay } from 'node:timers/promises';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { InputError, printable } from '../../rules/errors.ts';
import {
  type Database,
  errorCode,
  type ChangeEvent,
  type OpenOptions,
  type Outage,
  TIMEOUT_MS,
  type Transaction,
} from './database.ts';
import { createPool, urlsToTry } from './postgres-connection.ts';
import type { Sql, Tables } from './tables.ts';

const CHANNEL = 'rackful';
const DEADLOCK = '40P01';
const RECONNECT_MS = 250;

const NEEDS_RIGHTS =
  "the user must own the database, or else have its owner run 'grant usage, create on schema public to USER' and own any tables of Rackful's that are there";
const REMEDIES: Readonly<Record<string, string>> = { '42501': NEEDS_RIGHTS, '3F000': NEEDS_RIGHTS };

/** Classes 08, 53 and 57 are lost connections, lack of resources and shutdowns; the driver's own failures have no code. */
function outageOf(error: unknown): Outage | undefined {
  if (!(error instanceof Error) || error instanceof InputError) return undefined;
  const code = errorCode(error);
  if (code === '53100') return 'disk-full';
  if (code === '55P03') return 'database-locked';
  if (code === '25006' || code.startsWith('58')) return 'database-unwritable';
  const down = code ? /^(08|53|57|25P03|E[A-Z_]+$)/.test(code) : /connect|timeout/i.test(error.message);
  return down ? 'database-down' : undefined;
}

function unusable(errors: readonly Error[]): InputError {
  const causes = new Set(
    errors.flatMap((error) => [error.message || errorCode(error), REMEDIES[errorCode(error)] ?? []].flat()),
  );
  return new InputError(
    'bad-database',
    printable(`cannot use the database in DATABASE_URL: ${[...causes].join('; ')}`),
  );
}

/** Listens until `signal` aborts, connecting again whenever it must. Settles when it is first listening. */
function keepListening(
  config: pg.ClientConfig,
  onEvent: (event: ChangeEvent) => void,
  signal: AbortSignal,
): Promise<void> {
  const listenOnce = async (onListening: () => void): Promise<void> => {
    const client = new pg.Client({ ...config, query_timeout: TIMEOUT_MS });
    const lost = new AbortController();
    const stop = (): void => lost.abort();
    signal.addEventListener('abort', stop);
    client.on('error', stop).on('notification', ({ payload = '' }) => onEvent(parseEvent(payload)));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      onListening();
      // A connection that dies in silence looks just like an idle one.
      for (;;) await delay(TIMEOUT_MS, undefined, { signal: lost.signal }).then(() => client.query('select 1'));
    } finally {
      signal.removeEventListener('abort', stop);
      void client.end().catch(() => {});
      // A server that has gone silent would never close its end.
      client.connection.stream.destroy();
    }
  };
  return new Promise((resolve) => {
    const onListening = (): void => {
      resolve();
      onEvent({ kind: 'gap' });
    };
    void (async () => {
      while (!signal.aborted) await listenOnce(onListening).catch(() => delay(signal.aborted ? 0 : RECONNECT_MS));
    })();
  });
}

function parseEvent(payload: string): ChangeEvent {
  try {
    return JSON.parse(payload) as ChangeEvent;
  } catch {
    return { kind: 'gap' };
  }
}

/** The first way of connecting that works serves for every later connection. */
async function connect(url: string, timeoutMs: number): Promise<{ db: Sql; config: pg.ClientConfig }> {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const failures: Error[] = [];
  for (const connectionString of urlsToTry(url)) {
    const config = {
      connectionString,
      types,
      keepAlive: true,
      keepAliveInitialDelayMillis: TIMEOUT_MS,
      connectionTimeoutMillis: TIMEOUT_MS,
    };
    const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: createPool(config, timeoutMs) }) });
    try {
      await sql`select 1`.execute(db);
      return { db, config };
    } catch (error) {
      await db.destroy();
      // That a server has no TLS is not worth reporting once it has been tried without.
      if (failures.at(0)?.message.includes('does not support SSL')) failures.length = 0;
      failures.push(error as Error);
      if (/timeout/i.test((error as Error).message)) break;
    }
  }
  throw unusable(failures);
}

export async function openPostgres(url: string, { timeoutMs = TIMEOUT_MS }: OpenOptions): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new InputError('bad-database', 'DATABASE_URL must look like postgres://user:password@host:5432/database');
  }
  const { db, config } = await connect(url, timeoutMs);
  const writeOnce = <T>(work: (transaction: Transaction) => Promise<T>): Promise<T> =>
    db.transaction().execute(async (db) => {
      const events: ChangeEvent[] = [];
      const result = await work({ db, locking: (query) => query.forNoKeyUpdate(), publish: (n) => events.push(n) });
      for (const event of events) await sql`select pg_notify(${CHANNEL}, ${JSON.stringify(event)})`.execute(db);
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
    outageOf,
    explain: (error) => (error instanceof pg.DatabaseError || outageOf(error) ? unusable([error as Error]) : error),
    close() {
      closing.abort();
      return db.destroy();
    },
  };
}
