/** Seeded games of random legal actions, and the checks that every such game must pass. */
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { formatGcg } from '../../src/formats/gcg/format.ts';
import { parseGcg } from '../../src/formats/gcg/parse.ts';
import { EMPTY, isBoardEmpty, isOnBoard, type Placement, tileAt } from '../../src/rules/board.ts';
import { type Origin, squareAlong } from '../../src/rules/coordinates.ts';
import { InputError } from '../../src/rules/errors.ts';
import { PRESET_NAMES } from '../../src/rules/game-rules.ts';
import { gameState, type GameState, nextDeadline } from '../../src/rules/game-state.ts';
import { scoreSheet } from '../../src/rules/game-view.ts';
import { createGame, type Game, type GameSetup, isTurn } from '../../src/rules/game.ts';
import { getLayout } from '../../src/rules/layout.ts';
import { PASS, type Play, tilesUsed } from '../../src/rules/move.ts';
import { challengeableWords } from '../../src/rules/outcomes.ts';
import { playFromPlacements } from '../../src/rules/placement.ts';
import { exchangesLeft } from '../../src/rules/position.ts';
import { type Random, randomInteger, seededRandom, shuffled } from '../../src/rules/random.ts';
import { act, type Action, startGame } from '../../src/rules/referee.ts';
import { restoreGame } from '../../src/rules/stored-game.ts';
import { fullBag } from '../../src/rules/tile-set.ts';
import { getTileSet, TILE_SET_NAMES } from '../../src/rules/tile-sets.ts';
import { BLANK, blankAs, rackTileOf, sortTiles, type Tile } from '../../src/rules/tiles.ts';

/** About one word in six is a phony. */
const isWord = (letters: readonly Tile[]): boolean => letters.reduce((sum, letter) => sum * 3 + letter, 0) % 6 !== 0;

export function randomPlay({ board, racks, turn }: GameState, random: Random): Play | undefined {
  const { size, start } = board.layout;
  const letters = board.tileSet.tiles.length - 1;
  for (let attempt = 0; attempt < 40; attempt++) {
    const square = isBoardEmpty(board)
      ? start
      : { row: randomInteger(random, size), column: randomInteger(random, size) };
    const origin: Origin = { ...square, direction: random() < 0.5 ? 'across' : 'down' };
    const tiles = shuffled(racks[turn], random).slice(randomInteger(random, racks[turn].length));
    const placements: Placement[] = [];
    for (let step = 0; placements.length < tiles.length && isOnBoard(board, squareAlong(origin, step)); step++) {
      const tile = tiles[placements.length];
      if (tileAt(board, squareAlong(origin, step)) !== EMPTY) continue;
      placements.push({
        ...squareAlong(origin, step),
        tile: tile === BLANK ? blankAs(1 + randomInteger(random, letters)) : tile,
      });
    }
    try {
      return playFromPlacements(board, placements);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

export function randomAction(state: GameState, random: Random, idleness: number): Action {
  const { rules, phase, bagSize, racks, turn } = state;
  if (random() < 0.002) return { kind: 'resign' };
  if (state.canChallenge && random() < (rules.challenge === 'triple' ? 0.05 : 0.2)) {
    const words = shuffled([...challengeableWords(state).keys()], random);
    return { kind: 'challenge', words: words.slice(randomInteger(random, words.length)) };
  }
  if (phase === 'out-play') return { kind: 'accept' };
  if (random() >= idleness) return randomPlay(state, random) ?? PASS;
  const tiles = shuffled(racks[turn], random).slice(0, 1 + randomInteger(random, Math.min(7, bagSize)));
  return bagSize >= rules.exchangeMinimum && exchangesLeft(state, turn) > 0 && random() < 0.7
    ? { kind: 'exchange', tiles }
    : PASS;
}

/** Successive seeds run through every pairing of preset and tile set, and then through two to four players. */
export function setupFor(seed: number): GameSetup {
  const tileSet = getTileSet(TILE_SET_NAMES[seed % TILE_SET_NAMES.length]);
  const seats = [2, 3, 2, 4, 2, 2, 3, 2, 4, 2, 2][seed % 11];
  return {
    tileSet,
    layout: getLayout(tileSet.name === 'english_super' ? 'super' : 'standard'),
    players: ['Ann Lee', 'Bob', 'Zoë', 'Bob'].slice(0, seats).map((name) => ({ name })),
    rules: { preset: PRESET_NAMES[seed % PRESET_NAMES.length] },
  };
}

/** The game after each action, to its end. */
export function randomGame(seed: number, setup = setupFor(seed)): Game[] {
  const random = seededRandom(seed);
  const idleness = random() < 0.1 ? 0.7 : 0.1;
  const empty = createGame(setup);
  const { clock } = empty.rules;
  const pace = clock ? (random() * (clock.initialMs + 8 * clock.allowanceMs)) / 4 : 0;
  let now = 0;
  let game = startGame(empty, { random, now });
  const steps = [game];
  for (let state = gameState(game); !state.result; state = gameState(game)) {
    now += randomInteger(random, pace);
    try {
      game = act(game, state.turn, randomAction(state, random, idleness), { isWord, random, now });
      steps.push(game);
    } catch (error) {
      if (!(error instanceof InputError) || error.code !== 'not-a-word') throw error;
      ok(now < (nextDeadline(state) ?? Infinity));
    }
  }
  return steps;
}

/** Follows every tile with a bag of its own, apart from the model's, and compares the two after each action. */
export function checkTilesConserved(steps: readonly Game[]): void {
  const all = fullBag(steps[0].tileSet);
  const bag = [...all];
  const take = (tiles: readonly Tile[]): void => {
    for (const tile of tiles) {
      ok(bag.includes(tile), 'a tile was drawn that is not in the bag');
      bag.splice(bag.indexOf(tile), 1);
    }
  };
  let lastDraw: readonly Tile[] = [];
  let seen = 0;
  for (const game of steps) {
    for (const event of game.events.slice(seen)) {
      if (event.kind === 'rack') take(event.rack);
      if (event.kind === 'play' || event.kind === 'exchange') take((lastDraw = event.drawn ?? []));
      if (event.kind === 'play') ok(lastDraw.length === tilesUsed(event.play).length || bag.length === 0);
      if (event.kind === 'exchange') bag.push(...(event.tiles ?? []));
      if (event.kind === 'withdrawal') bag.push(...lastDraw);
    }
    seen = game.events.length;
    const { board, racks, rackSizes, bagSize } = gameState(game);
    const onBoard = board.squares.filter((tile) => tile !== EMPTY).map(rackTileOf);
    strictEqual(sortTiles([...bag, ...onBoard, ...racks.flat()]).join(), all.join());
    deepStrictEqual([bagSize, ...rackSizes], [bag.length, ...racks.map((rack) => rack.length)]);
  }
}

function summary(game: Game): unknown {
  const { board, scores, turn, phase, result, racks, forfeited, canChallenge, scorelessTurns, clocks } =
    gameState(game);
  const rows = scoreSheet(game).filter(({ event }) => event.kind !== 'accept');
  return {
    state: { board, scores, turn, phase, result, forfeited, canChallenge, scorelessTurns },
    clocks: clocks?.remainingMs,
    racks: result ? undefined : racks,
    rules: game.rules,
    names: game.players.map(({ name }) => name),
    rows: rows.map(({ event, score, total, rack }) => [event.kind, event.seat, score, total, isTurn(event) && rack]),
  };
}

/** The game comes back from JSON unchanged, and from GCG with no warning, the same sheet and the same state. */
export function checkRoundTrips(game: Game): void {
  const stored: unknown = JSON.parse(JSON.stringify(game));
  deepStrictEqual(restoreGame(stored), stored);
  const text = formatGcg(game);
  const read = parseGcg(text);
  deepStrictEqual(read.warnings, []);
  deepStrictEqual(summary(read.game), summary(game));
  strictEqual(formatGcg(read.game), text);
}
