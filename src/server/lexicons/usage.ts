/** Which word lists the unfinished games need. */
import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import type { Game } from '../../rules/game.ts';
import { versionOf } from '../db/migrations.ts';
import { closingAfter, configuredLocation, connect } from '../db/open.ts';
import type { Sql } from '../db/tables.ts';

/** How many unfinished games have each setup. */
export function setupsInUse(db: Sql): Promise<{ setup_id: string; games: number }[]> {
  return db
    .selectFrom('games')
    .select(({ fn }) => ['setup_id', fn.countAll<number>().as('games')])
    .where(sql<boolean>`status in ('waiting', 'playing')`)
    .groupBy('setup_id')
    .execute();
}

/** How many of the server's unfinished games use the list of this name. No database is made or migrated. */
export async function countGamesNeeding(name: string, location = configuredLocation()): Promise<number> {
  if ('file' in location && !existsSync(location.file)) return 0;
  const keyOf = (text = ''): string => text.normalize('NFC').toLowerCase();
  return closingAfter(await connect(location, { readonly: true }), async (database) => {
    const { db } = database;
    let count = 0;
    for (const { setup_id, games } of (await versionOf(database)) > 0 ? await setupsInUse(db) : []) {
      const { game } = await db
        .selectFrom('setups')
        .select('game')
        .where('id', '=', setup_id)
        .executeTakeFirstOrThrow();
      if (keyOf((JSON.parse(game) as Game).lexicon) === keyOf(name)) count += games;
    }
    return count;
  });
}
