/** A backup is one JSON file. Its checksum is of the values, so another encoding, spacing or order of keys does not spoil it. */
import { splitLines } from '../../formats/text/lines.ts';
import { atPlace, InputError } from '../../rules/errors.ts';
import type { StoredRecord } from './records.ts';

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

export function writeBytes(_key: string, value: unknown): unknown {
  return value instanceof Uint8Array ? { $bytes: toBase64(value) } : value;
}

export function readBytes(_key: string, value: unknown): unknown {
  const base64 = (value as { $bytes?: unknown } | null)?.$bytes;
  if (typeof base64 !== 'string') return value;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function writeInOrder(key: string, value: unknown): unknown {
  const written = writeBytes(key, value);
  if (typeof written !== 'object' || written === null || Array.isArray(written)) return written;
  return Object.fromEntries(Object.entries(written).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The stored form of a value, with its keys in order and its accents composed, by which two can be compared. */
export const canonicalJson = (value: unknown): string => JSON.stringify(value, writeInOrder).normalize();

/** FNV-1a. */
export function checksumOf(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(16);
}

export function formatBackup({ preferences, records }: Backup): string {
  const checksum = checksumOf(canonicalJson(records));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, checksum, preferences, records }, writeBytes)}\n`;
}

function isRecord(entry: unknown): entry is StoredRecord {
  const { collection, id, revision, version, updated } = (entry ?? {}) as Record<string, unknown>;
  return (
    [collection, id, revision].every((text) => typeof text === 'string') && [version, updated].every(Number.isFinite)
  );
}

function damagedBackup(): InputError {
  return new InputError('damaged-backup', 'this backup is damaged or cut short, so nothing was restored');
}

function notBackup(): InputError {
  return new InputError('not-a-backup', 'this is not a Rackful backup, so nothing was restored');
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return (JSON.parse(text, readBytes) ?? {}) as Record<string, unknown>;
  } catch (error) {
    if (!text.slice(0, 200).includes(FORMAT)) throw notBackup();
    // Not every browser tells where the JSON goes wrong.
    const position = /position (\d+)/.exec(String(error))?.[1];
    if (position === undefined) throw damagedBackup();
    return atPlace(`line ${splitLines(text.slice(0, Number(position))).length}`, () => {
      throw damagedBackup();
    });
  }
}

export function parseBackup(text: string): Backup {
  const { format, version, checksum, preferences, records } = parseJson(text.normalize());
  if (format !== FORMAT) throw notBackup();
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError('later-release', 'this was saved by a later release of Rackful: update the app to open it');
  }
  if (!Array.isArray(records)) throw damagedBackup();
  // A checksum of the keys in the order that they stand in is good too.
  if (checksum !== checksumOf(canonicalJson(records)) && checksum !== checksumOf(JSON.stringify(records, writeBytes))) {
    const message = 'this backup has been edited or damaged: it does not match its checksum, so nothing was restored';
    throw new InputError('changed-backup', message);
  }
  if (!records.every(isRecord)) throw damagedBackup();
  return { preferences, records };
}
