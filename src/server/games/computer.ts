/** Takes the computer's turns, in worker threads. An instance claims a turn for a while, and renews that as it thinks. */
import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import type { ComputerTurn } from '../../node/computer.worker.ts';
import { packagePath } from '../../node/package-files.ts';
import { LIMITS } from '../../online/limits.ts';
import { viewOf } from '../../rules/game-view.ts';
import type { Action } from '../../rules/referee.ts';
import { Chore } from '../chore.ts';
import { moverOf, type Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { expire, withMove } from './turns.ts';

const EVERY_MS = 1000;
/** How long the turn of an instance that has died waits for another. */
const CLAIM_MS = 6000;
const THINKING_LIMIT_MS = 180_000;
const IDLE_MS = 600_000;
/** At least two, so that one long think does not hold up every quick one. */
const THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));

export class Computer {
  private readonly rooms: Rooms;
  private readonly report: (error: unknown) => void;
  private readonly chore: Chore;
  private readonly turns = new Set<Promise<void>>();
  private pool: Tinypool | undefined;
  private stopped = false;

  constructor(rooms: Rooms, report: (error: unknown) => void) {
    this.rooms = rooms;
    this.report = (error) => this.stopped || report(error);
    this.chore = new Chore(EVERY_MS, () => this.claimTurns(), report);
  }

  wake(): void {
    this.chore.wake();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.chore.stop();
    await this.pool?.destroy();
    await Promise.all(this.turns);
  }

  private async claimTurns(): Promise<void> {
    if (this.turns.size >= THREADS) return;
    const { db } = this.rooms.database;
    const now = Date.now();
    const due = db.selectFrom('games').select(['id', 'turn']).where('computer_at', '<=', now);
    for (const { id, turn } of await due
      .orderBy('computer_at')
      .limit(THREADS - this.turns.size)
      .execute()) {
      if (!(await this.claim(id, turn, now))) continue;
      const renewal = setInterval(
        () => void this.claim(id, turn, Number.MAX_SAFE_INTEGER).catch(this.report),
        CLAIM_MS / 3,
      );
      const taking: Promise<void> = this.take(id, turn)
        .catch(this.report)
        .finally(() => {
          clearInterval(renewal);
          this.turns.delete(taking);
          this.wake();
        });
      this.turns.add(taking);
    }
  }

  /** Whether the game was still at this turn and due by this time, and so is now this instance's. */
  private async claim(id: string, turn: number, dueBy: number): Promise<boolean> {
    const { numUpdatedRows } = await this.rooms.database.db
      .updateTable('games')
      .set({ computer_at: Date.now() + CLAIM_MS })
      .where((where) => where.and({ id, turn }))
      .where('computer_at', '<=', dueBy)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0n;
  }

  private async take(id: string, turn: number): Promise<void> {
    const seen = await this.rooms.read(id);
    const seat = seen.standing.mover;
    if (seen.turn !== turn || seat === null || this.stopped) return;
    const action = turn < LIMITS.turnsPerGame ? await this.think(seen, seat) : 'resign';
    await this.rooms.change(id, undefined, (room) => {
      if (room.turn !== turn) return room;
      const now = Date.now();
      const timed = expire(room, now);
      return timed === room ? withMove(this.rooms, room, seat, action, now) : timed;
    });
  }

  /** The thread is given the seat's view, so the computer cannot see what a person in its place could not. */
  private think(room: Room, seat: number): Promise<Action> {
    const task: ComputerTurn = {
      game: viewOf(room.game, seat),
      level: moverOf(room)?.level ?? '',
      seed: randomInt(2 ** 31),
      fingerprint: this.rooms.wordLists.forGame(room.game).fingerprint,
    };
    this.pool ??= new Tinypool({
      filename: pathToFileURL(packagePath('dist/bin/computer.worker.js')).href,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_MS,
      execArgv: [],
    });
    return this.pool.run(task, { signal: AbortSignal.timeout(THINKING_LIMIT_MS) }) as Promise<Action>;
  }
}
