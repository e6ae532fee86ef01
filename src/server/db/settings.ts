import type { Database, Transaction } from './database.ts';
import type { Sql } from './tables.ts';

type Setting = 'entry-code-hash' | 'share-code-hash' | 'push-keys' | 'heartbeat' | 'padding';

export async function readSetting(db: Sql, name: Setting): Promise<string | undefined> {
  return (await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

export async function writeSetting(db: Sql, name: Setting, value: string): Promise<void> {
  await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

export async function clearSetting(db: Sql, name: Setting): Promise<void> {
  await db.deleteFrom('settings').where('name', '=', name).execute();
}

/** The setting, given `value` if it has none. Instances that start together all get the same answer. */
export async function readOrCreateSetting(database: Database, name: Setting, value: string): Promise<string> {
  const settle = async ({ db }: Transaction): Promise<string> => {
    await db
      .insertInto('settings')
      .values({ name, value })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await readSetting(db, name)) ?? value;
  };
  return (await readSetting(database.db, name)) ?? database.write(settle);
}
