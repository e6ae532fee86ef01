import type { ParamsObject } from 'sql.js';
import type { ReadData } from '../../engine/engine.ts';
import { InputError, printable } from '../../rules/errors.ts';

/** SQLite itself, in the data folder. */
export const SQLITE_PATH = 'study/sqlite.wasm';

const MAGIC = 'SQLite format 3\0';

export const looksLikeSqlite = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, MAGIC.length)) === MAGIC;

/** Every row of a table of a database file, or nothing if it has no such table. The file is read from a copy in memory. */
export async function readTable(
  bytes: Uint8Array,
  table: string,
  readData: ReadData,
): Promise<ParamsObject[] | undefined> {
  // This build asks nothing of its host, so it serves Node too.
  const { default: start } = await import('sql.js/dist/sql-wasm-browser.js');
  const { Database } = await start({ wasmBinary: new Uint8Array(await readData(SQLITE_PATH)).buffer });
  const database = new Database(bytes);
  try {
    // A view of the same name could run for ever.
    const tables = database.exec("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", [table]);
    if (tables.length === 0) return undefined;
    const rows: ParamsObject[] = [];
    for (const query = database.prepare(`SELECT * FROM "${table}"`); query.step();) rows.push(query.getAsObject());
    return rows;
  } catch (error) {
    const reason = printable(error instanceof Error ? error.message : String(error));
    throw new InputError('damaged-database', `the database is damaged or cut short (${reason})`);
  } finally {
    database.close();
  }
}
