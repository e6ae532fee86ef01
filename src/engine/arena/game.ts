/** One game of a match, refereed by the same rules as any other. */
import { formatMove } from '../../formats/notation.ts';
import { hasWord } from '../../lexicon/lexicon.ts';
import { attempt, InputError } from '../../rules/errors.ts';
import { gameState, positionOf } from '../../rules/game-state.ts';
import { viewOf } from '../../rules/game-view.ts';
import type { Game } from '../../rules/game.ts';
import { act, type Action, startGame } from '../../rules/referee.ts';
import { RACK_SIZE, type Tile } from '../../rules/tiles.ts';
import type { Engine } from '../engine.ts';
import { luckOfDraw } from './luck.ts';
import { PairedBag, type BagTile } from './paired-bag.ts';

export interface ArenaPlayer {
  readonly name: string;
  /** It is given only its own seat's view. `seconds` is the CPU time that the choice took. */
  choose(view: Game, seed: number): Promise<{ readonly action: Action; readonly seconds: number }>;
}

/** Each list is by seat. */
export interface ArenaGame {
  readonly game: Game;
  readonly seconds: readonly number[];
  readonly turns: readonly number[];
  /** How much the draws added to the first seat's chance of winning. */
  readonly luck: number;
}

interface PendingDraw {
  readonly before: readonly BagTile[];
  readonly drawn: readonly BagTile[];
}

const tilesOf = (pieces: readonly BagTile[]): Tile[] => pieces.map(({ tile }) => tile);

/** `blank` is a game for two that has not started, under rules that refuse phonies. */
export async function playArenaGame(
  engine: Engine,
  blank: Game,
  arenaPlayers: readonly ArenaPlayer[],
  seed: number,
): Promise<ArenaGame> {
  const bag = new PairedBag(blank.tileSet, seed);
  const isWord = (letters: readonly Tile[]): boolean => hasWord(engine.lexicon, letters);
  const seconds = [0, 0];
  const turns = [0, 0];
  const draws: (PendingDraw | undefined)[] = [];
  let luck = 0;

  const whole = [...bag.pieces];
  let dealt = 0;
  let game = startGame(blank, { random: () => bag.draw(Math.floor(dealt++ / RACK_SIZE)) });
  draws.push({ before: whole.slice(0, -RACK_SIZE), drawn: whole.slice(0, RACK_SIZE) });
  draws.push({ before: whole.slice(RACK_SIZE), drawn: whole.slice(-RACK_SIZE) });

  for (let state = gameState(game); state.phase !== 'over'; state = gameState(game)) {
    const seat = state.turn;
    const [own, other] = [draws[seat], draws[1 - seat]];
    if (own && state.phase === 'playing') {
      const drawnByOther = own.before.filter((piece) => other?.drawn.includes(piece));
      const pool = own.before.filter((piece) => !drawnByOther.includes(piece));
      const draw = { drawn: tilesOf(own.drawn), pool: tilesOf(pool), drawnByOther: tilesOf(drawnByOther) };
      luck += (seat === 0 ? 1 : -1) * luckOfDraw(engine, positionOf(state), draw, seed + game.events.length + 1);
    }

    const choice = await arenaPlayers[seat].choose(viewOf(game, seat), seed);
    const { action } = choice;
    const before = [...bag.pieces];
    const next = attempt(() => act(game, seat, action, { isWord, random: () => bag.draw(seat) }));
    if (next instanceof InputError) {
      const made = 'tiles' in action ? formatMove(state.board, action) : action.kind;
      const { name } = arenaPlayers[seat];
      throw new InputError('engine-failed', `${name} made the illegal move ${made}: ${next.message}`, { name });
    }
    game = next;
    draws[seat] = { before, drawn: before.filter((piece) => !bag.pieces.includes(piece)) };
    if (action.kind === 'exchange') bag.putBack(action.tiles);
    seconds[seat] += choice.seconds;
    turns[seat]++;
  }
  return { game, seconds, turns, luck };
}
