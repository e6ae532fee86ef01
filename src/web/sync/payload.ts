/** A record as it travels between devices. The server keeps this text without reading it. */
import { readBytes, writeBytes } from '../storage/backup-file.ts';
import type { StoredRecord } from '../storage/records.ts';

const FORMAT = 1;

export type Content = Pick<StoredRecord, 'version' | 'updated' | 'value'>;

export const formatPayload = ({ version, updated, value }: Content): string =>
  JSON.stringify({ format: FORMAT, version, updated, value }, writeBytes);

/** Gives nothing for a text that is damaged, or in a later format. */
export function parsePayload(text: string): Content | undefined {
  try {
    const { format, version, updated, value } = JSON.parse(text, readBytes) as Content & { format: unknown };
    const isKnown = format === FORMAT && Number.isInteger(version) && Number.isFinite(updated) && value !== undefined;
    return isKnown ? { version, updated, value } : undefined;
  } catch {
    return undefined;
  }
}
