/** Whether games can be played, and if not, why. */
import { setTimeout as delay } from 'node:timers/promises';
import type { Health } from '../../online/accounts.ts';
import { quote } from '../../rules/errors.ts';
import { OUTAGES } from '../db/database.ts';
import { setupsInUse } from '../lexicons/usage.ts';
import type { RoomStore } from '../store/room-store.ts';
import { apiError } from '../api-error.ts';
import type { Services } from '../services.ts';

/** A trial write that takes longer is reported by a later answer. */
const PROBE_MS = 200;

type Problems = NonNullable<Health['problems']>;

async function missingLists({ database: { db }, reader, wordLists }: RoomStore): Promise<Problems> {
  const missing = new Map<string, number>();
  for (const { setup_id, games } of await setupsInUse(db)) {
    const { lexicon = '', tileSet } = await reader.setup(db, setup_id);
    if (!wordLists.has({ lexicon, tileSet })) missing.set(lexicon, (missing.get(lexicon) ?? 0) + games);
  }
  return [...missing].map(([name, games]) => {
    const needing = games === 1 ? '1 unfinished game needs' : `${games} unfinished games need`;
    const message = `${needing} the word list ${quote(name)}, which is missing, damaged or for other tiles`;
    return { error: 'lexicon-missing', message, details: { name, games } };
  });
}

/** A proxy may send no visitors to an instance that answers 503, so a missing list or a passing lock is not one. */
export async function checkHealth({ database, rooms, report }: Services): Promise<Health> {
  const problems = await missingLists(rooms);
  await Promise.race([rooms.heartbeat.probe().catch(report), delay(PROBE_MS)]);
  const cause = rooms.heartbeat.outage;
  if (cause === 'database-locked')
    problems.unshift({ error: 'unavailable', message: OUTAGES[cause], details: { cause } });
  else if (cause) throw apiError('unavailable', OUTAGES[cause], { cause });
  return { ok: problems.length === 0, database: database.kind, ...(problems.length > 0 && { problems }) };
}
