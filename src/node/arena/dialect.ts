import type { Game } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import type { OutsideProcess } from './engine-process.ts';

export const STARTING_PATIENCE = 120;

/** How to talk to one kind of program. */
export interface Dialect {
  readonly command: readonly string[];
  readonly folder?: string;
  /** What it may write to standard error when nothing is wrong. */
  readonly harmless?: RegExp;
  greet(process: OutsideProcess): Promise<unknown>;
  /** Gives its move in our notation. */
  askMove(process: OutsideProcess, position: Position, view: Game, patience: number): Promise<string>;
}
