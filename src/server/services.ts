/** The running parts of online play, started and stopped together. */
import { InputError, printable } from '../rules/errors.ts';
import type { Database } from './db/database.ts';
import { Computer } from './games/computer.ts';
import { watchDeadlines } from './games/deadlines.ts';
import { Rooms } from './games/rooms.ts';
import { Hub } from './live/hub.ts';
import { Pusher, type PushOptions } from './push/pusher.ts';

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
  if (database.isOutage(error)) return `the database is not answering: ${printable(error.message)}`;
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
    const text = describe(error, database);
    if (stopped || lately.has(text)) return;
    lately.add(text);
    setTimeout(() => lately.delete(text), QUIET_MS).unref();
    log(text);
  };

  const rooms = new Rooms(database);
  const pusher = await Pusher.open(rooms, push, report);
  const hub = new Hub(rooms, report);
  const computer = new Computer(rooms, report);
  const deadlines = watchDeadlines(rooms, report);
  await database.listen((notice) => {
    if (notice.kind === 'gap') rooms.reader.forget();
    if (notice.kind === 'game' && notice.computerToMove) computer.wake();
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
      await Promise.all([hub, computer, deadlines, pusher].map((part) => part.stop()));
      await database.close();
    },
  };
}
