/** What is sent and answered to keep a user's devices alike. A page should import only the types. */
import * as z from 'zod';
import { id } from './accounts.ts';
import { LIMITS } from './limits.ts';

/** No database stores a NUL or half of a surrogate pair. */
const text = z.string().refine((value) => !/\p{Cs}/u.test(value) && !value.includes('\0'), 'must be text');

const record = z.object({
  collection: z.string().regex(/^[a-z][a-z\d-]{0,39}$/, 'must be a name in lower case'),
  id: text.max(2 * LIMITS.syncIdLength),
  clock: z
    .record(id, z.int().min(1))
    .refine((clock) => Object.keys(clock).length <= LIMITS.syncClockDevices, 'names too many devices')
    .describe('A version vector: how many times each device has changed the record. The server only keeps it'),
  data: text.nullable().describe('The server only keeps it. Null is a deletion'),
});

export const syncRecord = record
  .extend({ revision: z.int().describe("Grows with every change to any of the user's records") })
  .meta({ id: 'SyncRecord' });
export type SyncRecord = z.infer<typeof syncRecord>;

const syncChange = record.extend({ base: z.int().min(0).describe('The revision that it replaces, or 0 for none') });
export type SyncChange = z.infer<typeof syncChange>;

export const syncRequest = z.object({
  user: id.describe('Whose data this is. It is refused if someone else has signed in meanwhile'),
  cursor: z.string().max(100).nullable().describe('From the last reply, or null to start'),
  changes: z.array(syncChange).max(LIMITS.syncPageRecords),
});
export type SyncRequest = z.infer<typeof syncRequest>;

const syncUsage = z.object({ bytes: z.int(), records: z.int() });
export type SyncUsage = z.infer<typeof syncUsage>;

const syncResult = z.union([
  z.object({ revision: z.int() }),
  z.object({ refused: z.enum(['stale', 'over-quota', 'too-large']) }),
]);
export type SyncResult = z.infer<typeof syncResult>;

export const syncReply = z.object({
  results: z.array(syncResult).describe('For each change, in order'),
  reset: z.boolean().describe('The cursor is not known: no change was stored, and the records start from the first'),
  records: z.array(syncRecord).describe('Those changed since the cursor, other than by this request'),
  cursor: z.string(),
  more: z.boolean().describe('Ask again for the next page'),
  usage: syncUsage,
});
export type SyncReply = z.infer<typeof syncReply>;

export const syncAccount = z.object({
  guests: z.array(id).describe('The guests whose data was merged into this account'),
  usage: syncUsage,
});
export type SyncAccount = z.infer<typeof syncAccount>;

export const exportedRecord = z.object({ collection: z.string(), id: z.string(), data: z.unknown() });
