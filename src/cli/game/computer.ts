/** The engine as the terminal game uses it: for the computer's seats, and for hints. */
import type { Engine, RankedMove } from '../../engine/engine.ts';
import { chooseAction } from '../../engine/players.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { openEngine } from '../../node/engines.ts';
import { clocksAt, type GameState } from '../../rules/game-state.ts';
import type { Position } from '../../rules/position.ts';
import type { Action } from '../../rules/referee.ts';
import type { PlayOptions } from './setup.ts';
import type { Table } from './table.ts';

/** On the clock, one move gets at most this share of the time that is left. */
const CLOCK_SHARE = 1 / 15;
const LEAST_SECONDS = 0.05;
const USUAL_SECONDS = 3;

export class Computer {
  private readonly engine: Engine;
  private readonly options: PlayOptions;

  private constructor(engine: Engine, options: PlayOptions) {
    this.engine = engine;
    this.options = options;
  }

  static async open(lexicon: Lexicon, options: PlayOptions): Promise<Computer> {
    return new Computer(await openEngine(lexicon, options), options);
  }

  chooseAction(table: Table, level: string): Promise<Action> {
    const { rollouts } = this.options;
    const request = { level, seed: table.turnSeed(), seconds: this.secondsFor(table.state), rollouts };
    return chooseAction(this.engine, table.game, request);
  }

  bestMoves(position: Position, top: number): readonly RankedMove[] {
    return this.engine.rankMoves(position, { top }).moves;
  }

  private secondsFor(state: GameState): number {
    const { time = USUAL_SECONDS } = this.options;
    const clocks = clocksAt(state, Date.now());
    if (!clocks) return time;
    const spareMs = clocks.remainingMs[state.turn] * CLOCK_SHARE + clocks.allowanceMs / 2;
    return Math.min(time, Math.max(LEAST_SECONDS, spareMs / 1000));
  }
}
