/** When this tab syncs, and how that went. */
import i18next from 'i18next';
import { loadTexts } from '../../i18n/i18n.ts';
import { observable } from '../../lib/observable.ts';
import { knownFormats } from '../../storage/known-formats.ts';
import { broadcastChange, onChange, records } from '../../storage/storage.ts';
import type { Handover } from '../../sync/owners.ts';
import { type Obstacle, Replica } from '../../sync/replica.ts';
import { STATE, type SyncState } from '../../sync/sync-store.ts';
import { toast } from '../../ui/toast.tsx';
import { call, codeOf, isTransient } from '../api/http.ts';
import { lastSession, rememberSession } from '../api/last-session.ts';
import { refreshSession } from '../api/session.ts';
import { listen } from '../api/socket.ts';

/** A move and its answer, or a few cards, go together. */
const GATHER_MS = 1500;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 300_000;
const TIMEOUT_MS = 60_000;
/** Announced to every tab when the records have been put aside. */
const PUT_ASIDE = { collection: STATE, id: 'put-aside' };

export interface SyncStatus {
  readonly busy: boolean;
  readonly state?: SyncState;
  readonly obstacles: readonly Obstacle[];
  readonly error?: unknown;
  /** The user who has yet to say what becomes of the last owner's records. Nothing is synced meanwhile. */
  readonly undecided?: string;
}

export const syncStatus = observable<SyncStatus>({ busy: true, obstacles: [] });

let starting: Promise<Replica> | undefined;
let running: Promise<void> = Promise.resolve();
let waiting: Promise<void> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let failures = 0;
let announcing = false;

async function say(key: 'keptBoth' | 'full', tone: 'info' | 'warning'): Promise<void> {
  await loadTexts('online').then(
    () => toast(i18next.t(`online:sync.${key}`), { tone }),
    () => undefined,
  );
}

async function attempt(replica: Replica): Promise<Pick<SyncStatus, 'error' | 'undecided'>> {
  const signedIn = lastSession.get()?.user;
  if (!signedIn) return {};
  const user = { id: signedIn.id, name: signedIn.name };
  try {
    if (!(await replica.claim(user))) return { undecided: user.id };
    await replica.sync(user);
    failures = 0;
    return {};
  } catch (error) {
    if (isTransient(error)) syncIn(Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
    if (['not-signed-in', 'other-user'].includes(codeOf(error))) {
      await call('server').then(rememberSession, () => undefined);
      void refreshSession();
    }
    return { error };
  }
}

async function run(): Promise<void> {
  const replica = await startSync();
  waiting = undefined;
  const before = syncStatus.get();
  syncStatus.set({ ...before, busy: true, state: await replica.state().catch(() => undefined) });
  const outcome = await attempt(replica);
  const { obstacles } = replica;
  syncStatus.set({ busy: false, state: await replica.state().catch(() => undefined), obstacles, ...outcome });
  if (obstacles.includes('over-quota') && !before.obstacles.includes('over-quota')) await say('full', 'warning');
}

/** Syncs once more after any sync that is under way. A failure goes in the status. */
function sync(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  return (running = waiting ??= running.then(run));
}

function syncIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(syncIfOnline, ms);
}

function syncIfOnline(): void {
  timer = undefined;
  if (navigator.onLine) void sync();
}

function syncSoon(): void {
  if (timer === undefined) syncIn(GATHER_MS);
}

function watch(replica: Replica): void {
  onChange((change) => {
    // Pages hold cards and open games in memory, and would write them into the next owner's records.
    if (change.collection === STATE && change.id === PUT_ASIDE.id) location.reload();
    else if (!announcing && replica.noteChange(change)) syncSoon();
  });
  listen(({ type }) => {
    if (type === 'sync' || type === 'hello') void sync();
    else if (type === 'refresh') syncSoon();
  });
  let user = lastSession.get()?.user?.id;
  lastSession.subscribe(() => {
    const before = user;
    user = lastSession.get()?.user?.id;
    if (user !== before) void sync();
  });
  addEventListener('online', () => void sync());
  // A page that is hidden may never run again, and one that is shown may have slept through the socket's news.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden || timer !== undefined) syncIfOnline();
  });
  void sync();
}

async function start(): Promise<Replica> {
  const replica = new Replica({
    records,
    formats: await knownFormats(),
    server: {
      account: () => call('syncAccount'),
      exchange: (body) => call('sync', { body, timeoutMs: TIMEOUT_MS }),
    },
    onChanges(changes, copies) {
      announcing = true;
      for (const change of changes) broadcastChange(change);
      announcing = false;
      if (copies > 0) void say('keptBoth', 'info');
    },
  });
  watch(replica);
  return replica;
}

export function startSync(): Promise<Replica> {
  return (starting ??= start().catch((error: unknown) => {
    starting = undefined;
    throw error;
  }));
}

/** Looks at every record afresh, and tries again those that were refused. */
export async function syncNow(): Promise<void> {
  (await startSync()).forget();
  await sync();
}

/** Settles what becomes of the last owner's records. */
export async function handOver(handover: Handover): Promise<void> {
  const user = lastSession.get()?.user;
  if (user) await (await startSync()).claim({ id: user.id, name: user.name }, handover);
  if (handover === 'apart') broadcastChange(PUT_ASIDE);
  else await sync();
}

export async function adopt(other: string): Promise<void> {
  await (await startSync()).adopt(other);
  await sync();
}
