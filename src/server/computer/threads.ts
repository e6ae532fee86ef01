/** The worker threads in which the computer thinks. Each pace has its own, so a quick level never waits for a slow one. */
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { LRUCache } from 'lru-cache';
import { Tinypool } from 'tinypool';
import type { ComputerDecision, ComputerTurn } from '../../node/computer.worker.ts';
import { packagePath } from '../../node/files.ts';
import type { Pace } from './queue.ts';

const THINKING_LIMIT_MS = 180_000;
const IDLE_MS = 600_000;
export const THREADS: Readonly<Record<Pace, number>> = {
  quick: 2,
  slow: Math.min(4, Math.max(2, availableParallelism() - 1)),
};

export class ComputerThreads {
  private readonly pools: Partial<Record<Pace, Tinypool>> = {};
  private readonly warmUps = new LRUCache<string, Promise<unknown>>({ max: 20, ttl: IDLE_MS / 2 });
  private stopped = false;

  /**
   * A list's engine is opened in a quick thread first. Its GADDAG is then built once and not by every thread together,
   * and a quick turn finds a thread ready while the slow ones have the cores.
   */
  async think(pace: Pace, turn: ComputerTurn): Promise<ComputerDecision> {
    const { fingerprint } = turn;
    // Whatever fails here fails again below, and is reported there.
    if (!this.warmUps.has(fingerprint))
      this.warmUps.set(
        fingerprint,
        this.run('quick', turn, 'warmUp').catch(() => {}),
      );
    await this.warmUps.get(fingerprint);
    return (await this.run(pace, turn, 'takeTurn')) as ComputerDecision;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(Object.values(this.pools).map((pool) => pool.destroy()));
  }

  private run(pace: Pace, turn: ComputerTurn, name: 'warmUp' | 'takeTurn'): Promise<unknown> {
    if (this.stopped) return Promise.reject(new Error('the server has stopped'));
    const pool = (this.pools[pace] ??= new Tinypool({
      filename: pathToFileURL(packagePath('dist/bin/computer.worker.js')).href,
      minThreads: 0,
      maxThreads: THREADS[pace],
      idleTimeout: IDLE_MS,
      execArgv: [],
    }));
    return pool.run(turn, { name, signal: AbortSignal.timeout(THINKING_LIMIT_MS) });
  }
}
