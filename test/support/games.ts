/** Short ways to set up a game with chosen racks and to play it in notation. */
import { parseCgp } from '../../src/formats/cgp.ts';
import { parseMove } from '../../src/formats/notation.ts';
import { InputError } from '../../src/rules/errors.ts';
import { gameState } from '../../src/rules/game-state.ts';
import { createGame } from '../../src/rules/game.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { act, startGame } from '../../src/rules/referee.ts';
import { createTileSet } from '../../src/rules/tile-set.ts';
import { getTileSet, TILE_SET_NAMES } from '../../src/rules/tile-sets.ts';
import { formatTiles, parseRack, spellWord } from '../../src/rules/tile-text.ts';

export const EMPTY_ROWS = Array(15).fill('15').join('/');

export const rowsWith = (middle) => EMPTY_ROWS.split('/').with(7, middle).join('/');

export const playersFor = (count) => ['Ann', 'Bob', 'Cat', 'Dan'].slice(0, count).map((name) => ({ name }));

/** A tile set cut down to these tiles, so that the bag soon empties. */
export function onlyTiles(text, name = 'english') {
  const whole = getTileSet(name);
  const tiles = parseRack(whole, text);
  const [blank, ...letters] = whole.tiles.map((kind, tile) => ({
    ...kind,
    count: tiles.filter((other) => other === tile).length,
  }));
  return createTileSet({ name: 'few', blanks: blank.count, letters });
}

/** A game in progress with these racks, such as `CAT/DOG`; the rest of each is drawn. */
export function dealt(racks, { rules = {}, tileSet, rows = EMPTY_ROWS, scores = '' } = {}) {
  const position = parseCgp(`${rows} ${racks} ${scores}`, { tileSet });
  const game = createGame({ players: playersFor(position.racks.length), position, rules });
  return startGame(game, { random: seededRandom(1), now: 0 });
}

/** Takes turns given as notation or as actions. Every word is good but the `phonies`. */
export function after(game, actions, { phonies = [], now } = {}) {
  const isWord = (letters) => !phonies.includes(spellWord(game.tileSet, letters));
  for (const action of actions) {
    const { board, turn } = gameState(game);
    const plain = ['challenge', 'accept', 'resign'].includes(action) ? { kind: action } : action;
    const referee = { isWord, random: seededRandom(game.events.length), now };
    game = act(game, turn, typeof plain === 'string' ? parseMove(board, plain) : plain, referee);
  }
  return game;
}

export const rackOf = (game, seat) => formatTiles(game.tileSet, gameState(game).racks[seat]);

/** The input error that `run` throws. Any other exception is passed on. */
export function refusal(run) {
  try {
    run();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  return undefined;
}

const WIDE_LABELS = [
  ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZБГДЖЗИЛПФЦЧШЩЭЮЯΔΘΛΞΣΨΩÅÆØÞあ水'),
  'CH',
  'LL',
  'SCH',
  'NG',
  'DŽ',
  'IJ',
  'ŐŐ',
  'きゃ',
];

/** Every built-in set, and one of 63 letters from several scripts. */
export const ALPHABETS = [
  ...TILE_SET_NAMES.map(getTileSet),
  createTileSet({
    name: 'wide',
    blanks: 3,
    letters: WIDE_LABELS.map((label, index) => ({ label, count: 2, value: index % 11 })),
  }),
];
