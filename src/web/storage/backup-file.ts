/** A backup is one JSON file. Its checksum is of the values, so a change of encoding or of spacing does not spoil it. */
import { decodeText } from '../../formats/text.ts';
import { InputError } from '../../rules/errors.ts';
import type { StoredRecord } from './database.ts';

export interface Backup {
  readonly preferences: unknown;
  readonly records: readonly StoredRecord[];
}

export const MAX_BACKUP_BYTES = 256 * 2 ** 20;
const FORMAT = 'rackful-backup';
const VERSION = 1;

function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

function writeBytes(_key: string, value: unknown): unknown {
  return value instanceof Uint8Array ? { $bytes: toBase64(value) } : value;
}

function readBytes(_key: string, value: unknown): unknown {
  const base64 = (value as { $bytes?: unknown } | null)?.$bytes;
  if (typeof base64 !== 'string') return value;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** The stored form of a value, by which two can be compared. */
export const textOf = (value: unknown): string => JSON.stringify(value, writeBytes);

/** FNV-1a. */
function checksumOf(records: unknown): string {
  const text = textOf(records);
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(16);
}

export function formatBackup({ preferences, records }: Backup): string {
  return `${textOf({ format: FORMAT, version: VERSION, checksum: checksumOf(records), preferences, records })}\n`;
}

function isRecord(entry: unknown): entry is StoredRecord {
  const { collection, id, revision, version, updated } = (entry ?? {}) as Record<string, unknown>;
  return (
    [collection, id, revision].every((text) => typeof text === 'string') && [version, updated].every(Number.isFinite)
  );
}

export function damagedBackup(): InputError {
  return new InputError('damaged-backup', 'this backup is damaged or cut short, so nothing was restored');
}

function notBackup(): InputError {
  return new InputError('not-a-backup', 'this is not a Rackful backup, so nothing was restored');
}

function parseJson(bytes: Uint8Array): Record<string, unknown> {
  let text = '';
  try {
    text = decodeText(bytes);
    return (JSON.parse(text, readBytes) ?? {}) as Record<string, unknown>;
  } catch {
    throw text.slice(0, 200).includes(FORMAT) ? damagedBackup() : notBackup();
  }
}

export function parseBackup(bytes: Uint8Array): Backup {
  const { format, version, checksum, preferences, records } = parseJson(bytes);
  if (format !== FORMAT) throw notBackup();
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError('later-release', 'this was saved by a later release of Rackful: update the app to open it');
  }
  if (!Array.isArray(records) || !records.every(isRecord) || checksum !== checksumOf(records)) throw damagedBackup();
  return { preferences, records };
}
