/** This tab's storage: its records, its state, and change events from this tab and from others. */
import i18next from 'i18next';
import { toast } from '../ui/toast.tsx';
import { requestPersistence } from './persistence.ts';
import { Records, storageState } from './records.ts';

export interface Change {
  readonly collection: string;
  readonly id: string;
  readonly revision?: string;
}

export const records = new Records((state) => {
  if (state === storageState.get()) return;
  storageState.set(state);
  toast(i18next.t(`storage:state.${state}`), { tone: state === 'working' ? 'good' : 'danger' });
});

addEventListener('beforeunload', (event) => {
  if (storageState.get() !== 'working' && records.unsaved) event.preventDefault();
});

const listeners = new Set<(change: Change) => void>();
// Unlike Web Locks, a channel also exists on plain HTTP.
const otherTabs = new BroadcastChannel('rackful.storage');
otherTabs.addEventListener('message', ({ data }: MessageEvent<Change>) => emit(data));

function emit(change: Change): void {
  for (const listener of listeners) listener(change);
}

export function onChange(listener: (change: Change) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

let persistenceRequested = false;

export function broadcastChange(change: Change): void {
  emit(change);
  otherTabs.postMessage(change);
  // Some browsers put the question to the user, so it waits until there is something to keep.
  if (!persistenceRequested) void requestPersistence();
  persistenceRequested = true;
}
