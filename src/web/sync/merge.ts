/** Takes in a version of a record from elsewhere, so that neither side's work is lost. */
import { SYNC_RIVAL_MARK } from '../../online/limits.ts';
import type { SyncRecord } from '../../online/sync.ts';
import { canonicalJson, checksumOf } from '../storage/backup-file.ts';
import type { RecordKey } from '../storage/records.ts';
import { type Clock, hasSeen, join, tick } from './clock.ts';
import { type Content, parsePayload } from './payload.ts';
import type { Mark, SyncStore } from './sync-store.ts';

export interface Version {
  readonly key: RecordKey;
  readonly clock: Clock;
  /** Missing for a deletion. */
  readonly content?: Content;
}

const textOf = (content: Content | undefined): string => (content ? canonicalJson(content.value) : '');

/** The copy's id follows from its value, so devices that meet the same conflict make one copy between them. */
async function keepCopy(store: SyncStore, device: string, [collection, id]: RecordKey, copy: Content): Promise<void> {
  const key: RecordKey = [collection, `${id.slice(0, 100)}-${checksumOf(textOf(copy))}`];
  if ((await store.entry(key, device)).record) return;
  await store.write(key, copy);
  await store.entry(key, device);
  store.copies++;
}

/** Settles two different values, neither of which was saved in sight of the other. */
async function resolve(store: SyncStore, device: string, key: RecordKey, both: Content[]): Promise<Content> {
  const [older, newer] = both.toSorted((a, b) => a.updated - b.updated || (textOf(a) < textOf(b) ? -1 : 1));
  const value = store.formatOf(key[0])?.merge?.(newer.value, older.value);
  if (value !== undefined) return { ...newer, value };
  await keepCopy(store, device, key, older);
  return newer;
}

/**
 * Merges a version into the device's. `base` is its revision if it is the one that the server holds. It returns false,
 * and changes neither, if either cannot be read.
 */
export async function mergeVersion(
  store: SyncStore,
  device: string,
  version: Version,
  base?: number,
): Promise<boolean> {
  const { key, clock } = version;
  const { record, mark } = await store.entry(key, device);
  const [ours, theirs] = [record, version.content].map((content) => content && store.upgrade(key, content));
  if ((record && !ours) || (version.content && !theirs)) return false;

  const [weSaw, theySaw] = [hasSeen(mark.clock, clock), hasSeen(clock, mark.clock)];
  const isSame = textOf(ours) === textOf(theirs);
  let outcome: Pick<Mark, 'clock' | 'sent'> & { content?: Content };
  if (theySaw && (isSame || !weSaw)) {
    outcome = { content: theirs, clock, sent: base !== undefined || (weSaw && mark.sent) };
  } else if (weSaw && !theySaw) {
    outcome = { content: ours, clock: mark.clock, sent: base === undefined && mark.sent };
  } else {
    // An edit outlives a deletion that had not seen it.
    const content = ours && theirs && !isSame ? await resolve(store, device, key, [ours, theirs]) : (ours ?? theirs);
    outcome = { content, clock: tick(join(mark.clock, clock), device), sent: false };
  }
  const { content, ...order } = outcome;
  const revision = textOf(content) === textOf(ours) ? mark.revision : await store.write(key, content);
  await store.setMark({ ...mark, ...order, revision, ...(base !== undefined && { base, unread: undefined }) });
  return true;
}

/** Takes in a record from the server. A merged guest's rival to a record is merged into that record, and then deleted. */
export async function receive(store: SyncStore, device: string, incoming: SyncRecord): Promise<void> {
  const { collection, id, clock, data, revision } = incoming;
  const key: RecordKey = [collection, id];
  const content = data === null ? undefined : parsePayload(data);
  const isReadable = data === null || (content !== undefined && store.formatOf(collection) !== undefined);
  const [ownId] = id.split(SYNC_RIVAL_MARK);
  if (isReadable && content && ownId !== id) {
    if (await mergeVersion(store, device, { key: [collection, ownId], clock, content })) {
      await store.setMark({ key, clock: tick(clock, device), base: revision, sent: false });
      return;
    }
  } else if (isReadable && (await mergeVersion(store, device, { key, clock, content }, revision))) return;
  await store.setMark({ ...(await store.entry(key, device)).mark, unread: incoming });
}
