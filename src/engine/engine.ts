import { type Leaves, type Odds, UNITS_PER_POINT } from '../lexicon/leaves.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { bagSize, type Position, unseenTiles } from '../rules/position.ts';
import { faceValue } from '../rules/tile-set.ts';
import { RACK_SIZE, type Tile } from '../rules/tiles.ts';
import { exchangesLeft } from '../rules/turn-limits.ts';
import { buildGaddag, type Gaddag } from './gaddag.ts';
import { MOVE_BYTES, MoveList, type RankedMove } from './host/moves.ts';
import type { LeavesHandle } from './host/module.ts';
import { roughLeaves } from './training/leave-fitting.ts';
import { Models, type ModelSource } from './models.ts';
import { oddsFor } from './odds.ts';
import { KernelHost } from './host/host.ts';

export type { RankedMove };

export interface EngineOptions {
  /** Supplies the network, and whichever of the next two are not given. */
  readonly modelSource?: ModelSource;
  /** With none here or from the source, the engine learns rough values for itself, in about half a second. */
  readonly leaves?: Leaves;
  /** The lexicon's GADDAG, if another engine has built it already. */
  readonly gaddag?: Gaddag;
  /** Hears what the user should know, such as that a network cannot be used. */
  readonly onNotice?: (message: string) => void;
}

export interface RankOptions {
  /** How many moves to list. The default is all. */
  readonly top?: number;
  readonly sort?: 'equity' | 'score';
}

export interface Ranking {
  /** How many plays there are, and the sum of their scores. Exchanges are in neither. */
  readonly count: number;
  readonly scoreSum: number;
  /** Plays and exchanges, best first. A pass is listed only when there is nothing else. */
  readonly moves: readonly RankedMove[];
}

/** Finds and values moves for one lexicon and tile set, on any board. Every method runs to its end on the caller's thread. */
export class Engine {
  readonly lexicon: Lexicon;
  readonly gaddag: Gaddag;
  readonly host: KernelHost;
  readonly models: Models;
  private chosenLeaves: Leaves | undefined;
  private chosenOdds: Odds | undefined;

  constructor(lexicon: Lexicon, { modelSource = {}, leaves, gaddag, onNotice }: EngineOptions = {}) {
    this.lexicon = lexicon;
    this.gaddag = gaddag ?? modelSource.gaddag?.(lexicon) ?? buildGaddag(lexicon.graph);
    this.host = new KernelHost(lexicon, this.gaddag);
    this.models = new Models(lexicon, modelSource, onNotice);
    this.chosenLeaves = leaves ?? modelSource.leaves?.(lexicon, this.gaddag);
  }

  get leaves(): Leaves {
    return (this.chosenLeaves ??= roughLeaves(this.host));
  }

  /** The engine's own leave values in its kernel. Ask before setting up a position, as they may first be learned. */
  get leavesHandle(): LeavesHandle {
    return this.host.useLeaves('own', this.leaves);
  }

  /** Like the leaves, these may be learned when first asked for. */
  get odds(): Odds {
    return (this.chosenOdds ??= oddsFor(this.host, this.leaves));
  }

  /** Builds all that is otherwise built when a search first needs it. */
  prepareToSearch(): void {
    this.host.kernel.ensureAnagramIndex();
    this.chosenOdds = this.odds;
  }

  rankMoves(position: Position, { top, sort = 'equity' }: RankOptions = {}): Ranking {
    const list = this.allMoves(position);
    let count = 0;
    let scoreSum = 0;
    for (; count < list.length && list.isPlay(count); count++) scoreSum += list.score(count);
    // Equity is far below 4,096 points, so it only breaks ties of score.
    const byScore = (index: number): number => list.score(index) + (list.equity(index) - list.score(index)) / 4096;
    const order = list.best(sort === 'score' ? byScore : (index) => list.equity(index), top);
    return { count, scoreSum, moves: order.map((index) => list.at(index)) };
  }

  /** Every play, then every exchange, in no order of merit. */
  allMoves(position: Position): MoveList {
    const { kernel } = this.host;
    const rack = this.setPosition(position, this.leavesHandle);
    const count = kernel.findAllMoves(bagSize(position));
    return this.readList(kernel.playList.value, count, position, rack);
  }

  /** The best few moves by equity, best first, found without listing the rest. At most 64. */
  bestMoves(position: Position, count: number, leaves: LeavesHandle = this.leavesHandle): RankedMove[] {
    const { kernel } = this.host;
    kernel.ensureAnagramIndex();
    const rack = this.setPosition(position, leaves);
    const found = kernel.findBestMoves(Math.max(1, Math.min(count, 64)), bagSize(position));
    const list = this.readList(kernel.SHORTLIST.value, found, position, rack);
    return Array.from({ length: found }, (_, index) => list.at(index));
  }

  /** What keeping these tiles of the mover's rack adds to a move's equity. */
  valueLeave(position: Position, leave: readonly Tile[]): number {
    const rack = this.setPosition(position, this.leavesHandle);
    const firstFree = (slots: number, tile: Tile): number =>
      rack.findIndex((held, slot) => held === tile && ((slots >> slot) & 1) === 0);
    const kept = leave.reduce((slots, tile) => slots | (1 << firstFree(slots, tile)), 0);
    const { kernel, memory } = this.host;
    return new Int32Array(memory, kernel.keepValues.value)[kept] / UNITS_PER_POINT;
  }

  /** Loads the board and the mover's rack, and returns the rack in the kernel's order. */
  setPosition(position: Position, leaves: LeavesHandle): Tile[] {
    const { host } = this;
    host.setBoard(position.board, position.rules, position.racks.length);
    host.kernel.allowExchange(exchangesLeft(position, 0) > 0);
    const rack = host.setRack(position.racks[0]);
    const bag = bagSize(position);
    host.kernel.valueRack(leaves, bag, bag > 0 ? 0 : faceValue(host.tileSet, unseenTiles(position)));
    return rack;
  }

  /** Moves that the kernel has found for the position and rack that it was last given. */
  readList(address: number, count: number, { board }: Position, rack: readonly Tile[]): MoveList {
    const { kernel, memory } = this.host;
    const keepValues = new Int32Array(memory, kernel.keepValues.value, 1 << RACK_SIZE).slice();
    return new MoveList(memory.slice(address, address + count * MOVE_BYTES), keepValues, board, rack);
  }
}
