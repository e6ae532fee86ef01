/** The running parts of online play, started and stopped together. */
import type { FastifyBaseLogger } from 'fastify';
import { LRUCache } from 'lru-cache';
import { InputError } from '../rules/errors.ts';
import { type Database, OUTAGES } from './db/database.ts';
import { ComputerThreads } from './computer/threads.ts';
import { ComputerScheduler } from './computer/scheduler.ts';
import { watchDeadlines } from './games/deadlines.ts';
import { Heartbeat } from './store/heartbeat.ts';
import { RoomStore } from './store/room-store.ts';
import { Broadcaster } from './sockets/broadcaster.ts';
import { Presence } from './sockets/presence.ts';
import { PushNotifier, type PushOptions, loadPushKeys } from './push/notifier.ts';

/** The same trouble is logged no more often than this. */
const QUIET_MS = 60_000;

export interface Services {
  readonly database: Database;
  readonly rooms: RoomStore;
  readonly broadcaster: Broadcaster;
  readonly presence: Presence;
  readonly notifier: PushNotifier;
  /** Logs a failure that is nobody's bad input. */
  readonly report: (error: unknown) => void;
  stop(): Promise<void>;
}

export async function startServices(database: Database, push: PushOptions, log: FastifyBaseLogger): Promise<Services> {
  let stopped = false;
  const logged = new LRUCache<string, true>({ max: 1000, ttl: QUIET_MS });
  const report = (error: unknown): void => {
    const outage = database.outageOf(error);
    heartbeat.outage = outage ?? heartbeat.outage;
    const cause = error instanceof Error ? error.message : String(error);
    const message = outage ? `${OUTAGES[outage]}: ${cause}` : cause;
    if (stopped || logged.has(message)) return;
    logged.set(message, true);
    const isBug = error instanceof Error && !(error instanceof InputError) && !outage;
    if (isBug) log.error(error);
    else log.warn(message);
  };

  const pushKeys = await loadPushKeys(database);
  const heartbeat = new Heartbeat(database, report);
  const rooms = new RoomStore(database, heartbeat);
  const notifier = new PushNotifier(rooms, pushKeys, push, report);
  const broadcaster = new Broadcaster(rooms, report);
  const presence = new Presence(database, () => broadcaster.visibleUsers(), report);
  const threads = new ComputerThreads();
  const computers = (['quick', 'slow'] as const).map((pace) => new ComputerScheduler(rooms, threads, pace, report));
  const deadlines = watchDeadlines(rooms, report);
  await database.listen((event) => {
    if (event.kind === 'gap') rooms.reader.clearCache();
    if (event.kind === 'game' && event.computerToMove) for (const computer of computers) computer.wake();
    broadcaster.onEvent(event);
  });
  return {
    database,
    rooms,
    broadcaster,
    presence,
    notifier,
    report,
    async stop() {
      stopped = true;
      await Promise.all(
        [broadcaster, presence, ...computers, threads, deadlines, notifier, heartbeat].map((part) => part.stop()),
      );
      await database.close();
    },
  };
}
