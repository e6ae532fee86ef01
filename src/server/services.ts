/** The running parts of online play, started and stopped together. */
import { InputError, printable } from '../rules/errors.ts';
import { type Database, OUTAGES } from './db/database.ts';
import { ComputerThreads } from './computer/threads.ts';
import { ComputerScheduler } from './computer/scheduler.ts';
import { watchDeadlines } from './games/deadlines.ts';
import { Heartbeat } from './store/heartbeat.ts';
import { RoomStore } from './store/room-store.ts';
import { Broadcaster } from './sockets/broadcaster.ts';
import { PushNotifier, type PushOptions, loadPushKeys } from './push/notifier.ts';

/** The same trouble is logged no more often than this. */
const QUIET_MS = 60_000;

export interface Services {
  readonly database: Database;
  readonly rooms: RoomStore;
  readonly broadcaster: Broadcaster;
  readonly notifier: PushNotifier;
  /** Logs a failure that is nobody's bad input. */
  readonly report: (error: unknown) => void;
  stop(): Promise<void>;
}

function describe(error: unknown, database: Database): string {
  if (!(error instanceof Error)) return printable(String(error));
  const outage = database.outageOf(error);
  if (outage) return `${OUTAGES[outage]}: ${printable(error.message)}`;
  return error instanceof InputError ? printable(error.message) : (error.stack ?? error.message);
}

export async function startServices(
  database: Database,
  push: PushOptions,
  log: (text: string) => void,
): Promise<Services> {
  let stopped = false;
  const lately = new Set<string>();
  const report = (error: unknown): void => {
    heartbeat.outage = database.outageOf(error) ?? heartbeat.outage;
    const text = describe(error, database);
    if (stopped || lately.has(text)) return;
    lately.add(text);
    setTimeout(() => lately.delete(text), QUIET_MS).unref();
    log(text);
  };

  const pushKeys = await loadPushKeys(database);
  const heartbeat = new Heartbeat(database, report);
  const rooms = new RoomStore(database, heartbeat);
  const notifier = new PushNotifier(rooms, pushKeys, push, report);
  const broadcaster = new Broadcaster(rooms, report);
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
    notifier,
    report,
    async stop() {
      stopped = true;
      await Promise.all(
        [broadcaster, ...computers, threads, deadlines, notifier, heartbeat].map((part) => part.stop()),
      );
      await database.close();
    },
  };
}
