import { InputError } from '../../rules/errors.ts';
import { preferences, readPreferences, setPreferences } from '../app/preferences.ts';
import { formatBackup, MAX_BACKUP_BYTES, parseBackup } from './backup-file.ts';
import { Collection } from './collection.ts';
import { downloadFile, readFile } from './files.ts';
import { type Merge, mergeRecords } from './merge.ts';
import type { RecordFormat } from './record-format.ts';
import { isFull } from './records.ts';
import { announce, records } from './storage.ts';

async function knownFormats(): Promise<RecordFormat<unknown>[]> {
  const loaders = Object.values(import.meta.glob<Record<string, unknown>>('../*/collections.ts'));
  const modules = await Promise.all(loaders.map((load) => load()));
  return modules
    .flatMap((module) => Object.values(module))
    .flatMap((value) => (value instanceof Collection ? (value as Collection<unknown>).format : []));
}

/** Saves everything as one file, including what the browser has refused to store. */
export async function exportBackup(): Promise<void> {
  const text = formatBackup({ preferences: preferences.get(), records: await records.list() });
  downloadFile(`rackful-${new Date().toISOString().slice(0, 10)}.json`, text, 'application/json');
}

/** Adds a backup to what is here: all of it that can be read, or on a failure none. */
export async function restoreBackup(file: File): Promise<Merge> {
  // The decoder is large, and most visits that can restore a backup do not.
  const { decodeText } = await import('../../formats/text/decode.ts');
  const backup = parseBackup(decodeText(await readFile(file, MAX_BACKUP_BYTES)));
  const formats = await knownFormats();
  const merge = mergeRecords(await records.list(), backup.records, formats);
  try {
    await records.writeAll(merge.writes);
  } catch (error) {
    if (isFull(error)) throw new InputError('restore-no-room', 'the browser has no room, so nothing was restored');
    // With no storage at all, a backup is the only way to carry on a game, so it is restored to memory.
    for (const record of merge.writes) await records.write([record.collection, record.id], record);
  }
  for (const { collection, id, revision } of merge.writes) announce({ collection, id, revision });
  setPreferences(readPreferences(backup.preferences));
  return merge;
}
