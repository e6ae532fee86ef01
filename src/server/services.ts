/** The running parts of online play, started and stopped together. */
import { InputError, printable } from '../rules/errors.ts';
import { type Database, OUTAGES } from './db/database.ts';
import { ComputerThreads } from './computer/threads.ts';
import { Computer } from './computer/scheduler.ts';
import { watchDeadlines } from './games/deadlines.ts';
import { Heartbeat } from './store/heartbeat.ts';
import { Rooms } from './store/game-store.ts';
import { Hub } from './sockets/broadcaster.ts';
import { Pusher, type PushOptions, settlePushKeys } from './push/notifier.ts';

/** The same trouble is logged no more often than this. */
const QUIET_MS = 60_000;

export interface Services {
  readonly database: Database;
  readonly rooms: Rooms;
  readonly hub: Hub;
  readonly pusher: Pusher;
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

  const pushKeys = await settlePushKeys(database);
  const heartbeat = new Heartbeat(database, report);
  const rooms = new Rooms(database, heartbeat);
  const pusher = new Pusher(rooms, pushKeys, push, report);
  const hub = new Hub(rooms, report);
  const threads = new ComputerThreads();
  const computers = (['quick', 'slow'] as const).map((pace) => new Computer(rooms, threads, pace, report));
  const deadlines = watchDeadlines(rooms, report);
  await database.listen((notice) => {
    if (notice.kind === 'gap') rooms.reader.forget();
    if (notice.kind === 'game' && notice.computerToMove) for (const computer of computers) computer.wake();
    hub.hear(notice);
  });
  return {
    database,
    rooms,
    hub,
    pusher,
    report,
    async stop() {
      stopped = true;
      await Promise.all([hub, ...computers, threads, deadlines, pusher, heartbeat].map((part) => part.stop()));
      await database.close();
    },
  };
}
