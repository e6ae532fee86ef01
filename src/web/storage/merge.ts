import { textOf } from './backup-file.ts';
import type { StoredRecord } from './database.ts';
import { readValue, type RecordFormat } from './record-format.ts';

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
    else if (ours && (ours.updated >= record.updated || textOf(ours.value) === textOf(record.value))) counts.kept++;
    else {
      counts.restored++;
      writes.push(record);
      if (ours && format?.keepReplaced) writes.push({ ...ours, id: `${ours.id}-${ours.revision.slice(0, 6)}` });
    }
  }
  return { writes, ...counts };
}
