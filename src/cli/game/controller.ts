/** The game in progress: every change goes through here, and is on disk before the next. */
import { parse, resolve } from 'node:path';
import { hasWord, type Lexicon } from '../../lexicon/lexicon.ts';
import type { Coordinates } from '../../rules/coordinates.ts';
import { attempt, InputError } from '../../rules/errors.ts';
import { gameState, type GameState } from '../../rules/game-state.ts';
import { viewOf } from '../../rules/game-view.ts';
import { type Game, isTurn, MAX_EVENTS, undo } from '../../rules/game.ts';
import { type Random, randomInteger, seededRandom } from '../../rules/random.ts';
import { act, type Action, checkTime, pauseClock, resumeClock, startGame } from '../../rules/referee.ts';
import type { Tile } from '../../rules/tiles.ts';
import { notice } from '../output.ts';
import { freePath, isJsonPath } from '../game-files.ts';
import type { SaveFile } from './save-file.ts';
import type { Setup } from './setup.ts';

export class GameController {
  game: Game;
  readonly lexicon: Lexicon;
  readonly coordinates?: Coordinates;
  /** Whether the last attempt to write `savePath` worked. */
  isSaved = false;
  private readonly saveFile: SaveFile;
  private readonly seed: number;
  private lastSaveError?: string;
  private readonly warnings: string[] = [];

  constructor(setup: Setup, seed: number, coordinates?: Coordinates) {
    this.game = setup.game;
    this.lexicon = setup.lexicon;
    this.saveFile = setup.saveFile;
    this.coordinates = coordinates;
    this.seed = randomInteger(seededRandom(seed), 2 ** 32);
    this.deal(this.game);
  }

  get state(): GameState {
    return gameState(this.game);
  }

  get savePath(): string {
    return this.saveFile.path;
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
    this.update(act(this.game, this.state.turn, action, referee));
  }

  undo(seat?: number): void {
    this.deal(undo(this.game, seat));
  }

  checkTime(): void {
    this.update(checkTime(this.game, Date.now()));
  }

  pause(): void {
    this.update(pauseClock(this.game, Date.now()));
  }

  resume(): void {
    this.update(resumeClock(this.game, Date.now()));
  }

  isSavePath(path: string): boolean {
    return resolve(path) === resolve(this.savePath);
  }

  save(): void {
    this.saveFile.write(pauseClock(this.game, Date.now()), this.warn);
    this.isSaved = true;
  }

  /** Without `racks`, the copy holds only what a spectator knows. */
  saveCopy(path: string, { racks }: { readonly racks: boolean }): void {
    const game = pauseClock(this.game, Date.now());
    this.saveFile.writeCopy(path, racks ? game : viewOf(game));
  }

  /** The path of the game's GCG, which is written beside a JSON save. */
  writeRecord(): string {
    if (!isJsonPath(this.savePath)) return this.savePath;
    const { dir, name } = parse(this.savePath);
    const path = freePath(dir, name, 'gcg');
    this.saveCopy(path, { racks: true });
    return path;
  }

  /** Gives the latest warnings again, for a screen that has just been cleared. */
  repeatWarnings(): void {
    for (const text of this.warnings.splice(0)) notice(`warning: ${text}`);
  }

  private readonly warn = (text: string): void => {
    this.warnings.push(text);
    notice(`warning: ${text}`);
  };

  /** An untimed game records no times, so that one seed and the same moves give the same file. */
  private now(): number | undefined {
    return this.game.rules.clock ? Date.now() : undefined;
  }

  /** Going back into a record may reach racks that it does not tell. */
  private deal(game: Game): void {
    this.update(startGame(game, { random: seededRandom(-1 - this.turnSeed(game)), now: this.now() }));
  }

  private update(game: Game): void {
    if (game === this.game && this.isSaved) return;
    this.game = game;
    const result = attempt(() => this.saveFile.write(game, this.warn));
    const error = result instanceof InputError ? result.message : undefined;
    if (error && (this.isSaved || error !== this.lastSaveError))
      this.warn(`${error}; 'save FILE.json' keeps the game elsewhere`);
    this.isSaved = !error;
    this.lastSaveError = error;
  }
}
