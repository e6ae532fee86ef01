/** The game in progress: every change goes through here, and is on disk before the next. */
import { parse } from 'node:path';
import { hasWord, type Lexicon } from '../../lexicon/lexicon.ts';
import type { Coordinates } from '../../rules/coordinates.ts';
import { InputError } from '../../rules/errors.ts';
import { gameState, type GameState } from '../../rules/game-state.ts';
import { type Game, isTurn, MAX_EVENTS, undo } from '../../rules/game.ts';
import { type Random, randomInteger, seededRandom } from '../../rules/random.ts';
import { act, type Action, checkTime, pauseClock, resumeClock, startGame } from '../../rules/referee.ts';
import type { Tile } from '../../rules/tiles.ts';
import { notice } from '../output.ts';
import { freePath, isJsonPath, writeGameFile } from './game-files.ts';
import type { Setup } from './setup.ts';

export class Table {
  game: Game;
  readonly lexicon: Lexicon;
  readonly savePath: string;
  readonly coordinates?: Coordinates;
  /** Whether the last attempt to write `savePath` worked. */
  isSaved = false;
  private readonly lexiconFile?: string;
  private readonly seed: number;
  private lastSaveError = '';

  constructor(setup: Setup, seed: number, coordinates?: Coordinates) {
    this.game = setup.game;
    this.lexicon = setup.lexicon;
    this.lexiconFile = setup.lexiconFile;
    this.savePath = setup.savePath;
    this.coordinates = coordinates;
    this.seed = randomInteger(seededRandom(seed), 2 ** 32);
    this.deal(this.game);
  }

  get state(): GameState {
    return gameState(this.game);
  }

  /** The seats where people still play. */
  get people(): number[] {
    const { players } = this.game;
    return [...players.keys()].filter((seat) => !players[seat].level && !this.state.forfeited.includes(seat));
  }

  /** Each turn has a seed of its own, so that taking a move back and making it again draws the same tiles. */
  turnSeed(game = this.game): number {
    return this.seed * 2 * MAX_EVENTS + 2 * game.events.filter(isTurn).length;
  }

  readonly isWord = (letters: readonly Tile[]): boolean => hasWord(this.lexicon, letters);

  act(action: Action): void {
    const random: Random = seededRandom(this.turnSeed() + 1);
    const referee = { isWord: this.isWord, random, now: this.now(), coordinates: this.coordinates };
    this.keep(act(this.game, this.state.turn, action, referee));
  }

  undo(seat?: number): void {
    this.deal(undo(this.game, seat));
  }

  checkTime(): void {
    this.keep(checkTime(this.game, Date.now()));
  }

  pause(): void {
    this.keep(pauseClock(this.game, Date.now()));
  }

  resume(): void {
    this.keep(resumeClock(this.game, Date.now()));
  }

  saveAs(path: string): void {
    writeGameFile(path, pauseClock(this.game, Date.now()), this.lexiconFile);
  }

  /** The path of the game's GCG, which is written beside a JSON save. */
  keepRecord(): string {
    if (!isJsonPath(this.savePath)) return this.savePath;
    const { dir, name } = parse(this.savePath);
    const path = freePath(dir, name, 'gcg');
    this.saveAs(path);
    return path;
  }

  /** An untimed game records no times, so that one seed and the same moves give the same file. */
  private now(): number | undefined {
    return this.game.rules.clock ? Date.now() : undefined;
  }

  /** Going back into a record may reach racks that it does not tell. */
  private deal(game: Game): void {
    this.keep(startGame(game, { random: seededRandom(-1 - this.turnSeed(game)), now: this.now() }));
  }

  private keep(game: Game): void {
    if (game === this.game && this.isSaved) return;
    this.game = game;
    try {
      writeGameFile(this.savePath, game, this.lexiconFile);
      this.isSaved = true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.isSaved || error.message !== this.lastSaveError)
        notice(`warning: ${error.message}; 'save FILE' keeps the game elsewhere`);
      this.isSaved = false;
      this.lastSaveError = error.message;
    }
  }
}
