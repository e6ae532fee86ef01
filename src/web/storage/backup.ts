import { InputError } from '../../rules/errors.ts';
import { preferences, readPreferences, setPreferences } from '../lib/preferences.ts';
import { formatBackup, MAX_BACKUP_BYTES, parseBackup, canonicalJson } from './backup-file.ts';
import { readValue, type RecordFormat } from './collection.ts';
import { downloadFile, readFile } from './files.ts';
import { knownFormats } from './known-formats.ts';
import { isFull, type StoredRecord } from './records.ts';
import { broadcastChange, records } from './storage.ts';

export interface Merge {
  readonly writes: readonly StoredRecord[];
  /** How many of the backup's records were taken, and how many were here already or have changed here since. */
  readonly restored: number;
  readonly kept: number;
  /** How many cannot be read, and so were left out. */
  readonly unreadable: number;
}

type Format = RecordFormat<unknown>;

const keyOf = ({ collection, id }: StoredRecord): string => JSON.stringify([collection, id]);

function canRead(format: Format | undefined, record: StoredRecord): boolean {
  try {
    // A collection that this release does not know is carried along for the one that does.
    if (format) readValue(format, record);
    return true;
  } catch {
    return false;
  }
}

/** What a restore must write. It removes nothing, and where both sides hold a record the newer stands. */
export function mergeRecords(
  here: readonly StoredRecord[],
  backup: readonly StoredRecord[],
  formats: readonly Format[],
): Merge {
  const existing = new Map(here.map((record) => [keyOf(record), record]));
  const writes: StoredRecord[] = [];
  const counts = { restored: 0, kept: 0, unreadable: 0 };
  for (const record of backup) {
    const format = formats.find(({ name }) => name === record.collection);
    const ours = existing.get(keyOf(record));
    if (!canRead(format, record)) counts.unreadable++;
    else if (ours && (ours.updated >= record.updated || canonicalJson(ours.value) === canonicalJson(record.value)))
      counts.kept++;
    else {
      counts.restored++;
      writes.push(record);
      if (ours && format?.keepReplaced) writes.push({ ...ours, id: `${ours.id}-${ours.revision.slice(0, 6)}` });
    }
  }
  return { writes, ...counts };
}

/** What sync notes is true of one browser only, and some of it is another person's. */
const isPortable = ({ collection }: StoredRecord): boolean => !collection.startsWith('sync-');

/** Saves everything as one file, including what the browser has refused to store. */
export async function exportBackup(): Promise<void> {
  // The formats may not be to hand offline, and a backup must still be possible.
  const formats = await knownFormats().catch((): Format[] => []);
  const temporary = new Set(formats.flatMap((format) => (format.temporary ? format.name : [])));
  const lasting = (await records.list()).filter(isPortable).filter(({ collection }) => !temporary.has(collection));
  const text = formatBackup({ preferences: preferences.get(), records: lasting });
  downloadFile(`rackful-${new Date().toISOString().slice(0, 10)}.json`, text, 'application/json');
}

/** Adds a backup to what is here: all of it that can be read, or on a failure none. */
export async function restoreBackup(file: File): Promise<Merge> {
  // The decoder is large, and most visits that can restore a backup do not.
  const { decodeText } = await import('../../formats/text/decode.ts');
  const backup = parseBackup(decodeText(await readFile(file, MAX_BACKUP_BYTES)));
  const formats = await knownFormats();
  const merge = mergeRecords(await records.list(), backup.records.filter(isPortable), formats);
  try {
    await records.writeAll(merge.writes);
  } catch (error) {
    if (isFull(error)) throw new InputError('restore-no-room', 'the browser has no room, so nothing was restored');
    // With no storage at all, a backup is the only way to carry on a game, so it is restored to memory.
    for (const record of merge.writes) await records.write([record.collection, record.id], record);
  }
  for (const { collection, id, revision } of merge.writes) broadcastChange({ collection, id, revision });
  setPreferences(readPreferences(backup.preferences));
  return merge;
}
