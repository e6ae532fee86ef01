import { InputError } from '../../rules/errors.ts';
import type { StoredRecord } from './database.ts';

/** How a collection's values are stored. A value is JSON, in which a `Uint8Array` may also stand. */
export interface RecordFormat<T> {
  readonly name: string;
  /** Starts at 1. */
  readonly version: number;
  /** For each earlier version, what turns its values into those of the next. */
  readonly upgrades?: Readonly<Record<number, (value: never) => unknown>>;
  /** Throws if a value cannot be used. */
  readonly check?: (value: T) => void;
  /** When a backup holds a newer record of the same id, the one that it replaces is kept under another id. */
  readonly keepReplaced?: boolean;
}

/** A record's value in today's format. The record itself changes only when it is next saved. */
export function readValue<T>({ version, upgrades, check }: RecordFormat<T>, record: StoredRecord): T {
  if (record.version > version) {
    throw new InputError('later-release', 'this was saved by a later release of Rackful: update the app to open it');
  }
  try {
    let value = record.value;
    for (let from = record.version; from < version; from++) value = upgrades![from](value as never);
    check?.(value as T);
    return value as T;
  } catch {
    throw new InputError('damaged-record', 'what was saved is damaged and cannot be opened');
  }
}
