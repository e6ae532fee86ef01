import { deepStrictEqual } from 'node:assert';
import { formatMove } from '../../src/formats/notation.ts';
import type { GameReply } from '../../src/online/games.ts';
import { scoreSheet } from '../../src/rules/game-view.ts';
import { moveOf } from '../../src/rules/game.ts';
import { Caller, type ServerProcess, spawnServer } from '../../test/support/online-client.ts';

export type Env = Record<string, string>;

/** Every request comes from one address, so the rate limits are lifted. They are still counted. */
export const startInstance = (env: Env): Promise<ServerProcess> =>
  spawnServer({ ...env, RACKFUL_RATE_SCALE: '100000' });

export function newPair(url: string): Promise<Caller[]> {
  return Promise.all(['Ann', 'Bob'].map((name) => new Caller(url).become(name)));
}

/** Throws unless a finished game holds exactly these moves. */
export function checkMoves({ id, game }: GameReply, moves: readonly string[]): void {
  const recorded = scoreSheet(game).flatMap(({ event, before }) => {
    const move = moveOf(event);
    return move ? formatMove(before.board, move) : [];
  });
  deepStrictEqual(recorded, moves, `game ${id} does not hold the moves that were acknowledged`);
}

export const rounded = (value: number): number => Number(value.toPrecision(3));

export function quantile(values: readonly number[], share: number): number {
  return rounded(values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN);
}

/** Does `work` for each number below `count`, `width` at a time. */
export async function inParallel(count: number, width: number, work: (index: number) => Promise<void>): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: width }, lane));
}
