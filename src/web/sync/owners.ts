/** A device's records belong to one user at a time. Those of earlier users are put aside until they return. */
import { newId } from '../storage/collection.ts';
import { nameOf } from '../storage/records.ts';
import { mergeVersion, type Version } from './merge.ts';
import type { Owner, SyncState, SyncStore } from './sync-store.ts';

/** What becomes of the last owner's records: they are put aside, or the new owner gets them too. */
export type Handover = 'apart' | 'add';

const asideOf = (user: string): string => `sync-aside ${user}`;

async function putAside(store: SyncStore, { owner, device }: SyncState, handover: Handover): Promise<void> {
  for (const { key } of await store.survey()) {
    const { record, mark } = await store.entry(key, device);
    const content = record && { version: record.version, updated: record.updated, value: record.value };
    // Even what the server has is kept, since its owner may never be able to sign in again.
    if (!mark.sent || (record && handover === 'apart')) {
      const version: Version = { key, clock: mark.clock, content };
      await store.note([asideOf(owner.id), nameOf(key) + JSON.stringify(mark.clock)], version);
    }
    if (record && handover === 'apart') await store.write(key, undefined);
  }
  await store.clearMarks();
}

/** Merges in what was put aside for these users. What this release cannot read stays aside. */
export async function bringBack(store: SyncStore, state: SyncState, users: readonly string[]): Promise<void> {
  const others: Owner[] = [];
  for (const other of state.others) {
    const versions = await store.notes<Version>(asideOf(other.id));
    let left = versions.length;
    for (const version of users.includes(other.id) ? versions : []) {
      // One person's deletions are not another's.
      const applies = version.content !== undefined || other.id === state.owner.id;
      if (applies && !(await mergeVersion(store, state.device, version))) continue;
      await store.removeNote([asideOf(other.id), nameOf(version.key) + JSON.stringify(version.clock)]);
      left--;
    }
    if (left > 0) others.push(other);
  }
  await store.setState({ ...state, others });
}

/**
 * Makes `owner` the device's owner. Records that had no owner, or were those of a guest who has been merged into the
 * account, simply become theirs. Anyone else's need a `handover`: without one nothing changes, and it returns false.
 */
export async function changeOwner(
  store: SyncStore,
  owner: Owner,
  guests: readonly string[],
  handover?: Handover,
): Promise<boolean> {
  const before = await store.state();
  if (before?.owner.id === owner.id) return true;
  let others = before?.others ?? [];
  if (before && !guests.includes(before.owner.id)) {
    if (!handover && (await store.hasRecords())) return false;
    await putAside(store, before, handover ?? 'apart');
    others = [...others.filter(({ id }) => id !== before.owner.id), before.owner];
  }
  await bringBack(store, { owner, device: newId(), cursor: null, others }, [owner.id, ...guests]);
  return true;
}
