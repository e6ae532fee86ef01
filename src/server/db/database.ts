/** What the server needs of SQLite and of PostgreSQL beyond the SQL that they share. */
import type { SelectQueryBuilder } from 'kysely';
import type { Feed } from '../../online/socket.ts';
import type { Sql, Tables } from './tables.ts';

/** Published to every instance. It says only what changed, so it holds no secret and may safely arrive twice. */
export type ChangeEvent =
  | {
      readonly kind: 'game';
      readonly game: string;
      readonly version: number;
      /** Whoever has or had a seat. */
      readonly users: readonly string[];
      /** Those of them for whom a push is waiting. */
      readonly alerted: readonly string[];
      readonly computerToMove: boolean;
    }
  | { readonly kind: 'chat'; readonly game: string; readonly number: number }
  /** What these users have yet to read or see of the game has changed. */
  | { readonly kind: 'seen'; readonly game: string; readonly users: readonly string[] }
  | { readonly kind: 'sync'; readonly user: string }
  | { readonly kind: 'feed'; readonly feed: Feed; readonly id: string }
  | { readonly kind: 'signed-out'; readonly user: string }
  /** Events may have been missed. */
  | { readonly kind: 'gap' };

export interface Transaction {
  /** Every query of the work must go through this: SQLite has one connection, and the transaction holds it. */
  readonly db: Sql;
  /** Makes the query keep other writers from its rows until the transaction ends. */
  locking<T extends keyof Tables, R>(query: SelectQueryBuilder<Tables, T, R>): SelectQueryBuilder<Tables, T, R>;
  /** The event goes out if and when the transaction commits. */
  publish(event: ChangeEvent): void;
}

/** The ways in which a database cannot be used just now, through no fault of the request. */
export const OUTAGES = {
  'database-down': 'the database is not answering',
  'database-locked': 'another program has locked the database',
  'disk-full': "the database's disk is full",
  'database-unwritable': 'the database cannot be written: its disk is full, read-only or failing',
} as const;
export type Outage = keyof typeof OUTAGES;

/** How long a request waits for a lock, a connection or an answer. */
export const TIMEOUT_MS = 5000;

export interface OpenOptions {
  /** With this, no SQLite file is made or changed. */
  readonly readonly?: boolean;
  readonly timeoutMs?: number;
}

export interface Database {
  readonly kind: 'sqlite' | 'postgres';
  /** For reading. A change goes through `write`, which waits for SQLite's lock without stopping the process. */
  readonly db: Sql;
  /** Settles once the work is on disk. After a deadlock the work is run again. */
  write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  listen(listener: (event: ChangeEvent) => void): Promise<void>;
  outageOf(error: unknown): Outage | undefined;
  /** Turns a failure of this database into an input error for its operator. Anything else is given back as it is. */
  explain(error: unknown): unknown;
  close(): Promise<void>;
}

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function isDuplicate(error: unknown): boolean {
  return ['23505', 'SQLITE_CONSTRAINT_UNIQUE'].includes(errorCode(error));
}

/** A row that the write refers to has just been deleted. */
export function isMissingReference(error: unknown): boolean {
  return ['23503', 'SQLITE_CONSTRAINT_FOREIGNKEY'].includes(errorCode(error));
}
