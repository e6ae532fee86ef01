import type { Engine } from '../../engine/engine.ts';
import { InputError, quote } from '../../rules/errors.ts';
import { mixBits, seededRandom, shuffled } from '../../rules/random.ts';
import type { Puzzle, PuzzleKind } from './puzzle.ts';
import { byEquity, byScore, type Policy, positionsOfGame } from './self-play.ts';
import { setBestPlay, setBingo, setEndgame, type Setter } from './setters.ts';

const SETTERS: Readonly<Record<PuzzleKind, Setter>> = { bingo: setBingo, best: setBestPlay, endgame: setEndgame };
/** How many are made to choose among by rating. Bingos cost next to nothing. */
const CHOICES: Readonly<Record<PuzzleKind, number>> = { bingo: 6, best: 3, endgame: 2 };
const NEAR_ENOUGH = 150;
const MOST_GAMES = 400;

/** At most one puzzle from each game. */
async function* puzzles(engine: Engine, setter: Setter, policy: Policy, seed: number): AsyncGenerator<Puzzle> {
  for (let game = 0; game < MOST_GAMES; game++) {
    const gameSeed = mixBits(mixBits(seed) + game);
    for (const position of shuffled([...positionsOfGame(engine, gameSeed, policy)], seededRandom(gameSeed + 1))) {
      const puzzle = await setter(engine, position);
      if (!puzzle) continue;
      yield puzzle;
      break;
    }
  }
}

function noPuzzle({ lexicon: { name } }: Engine): InputError {
  return new InputError('no-puzzle', `the list ${quote(name)} has too few words for this kind of puzzle`, { name });
}

/** A new puzzle, as near to a rating as a few tries get. It takes fixed work, so the same seed gives the same one. */
export async function makePuzzle(engine: Engine, kind: PuzzleKind, seed: number, rating?: number): Promise<Puzzle> {
  const distance = (puzzle: Puzzle): number => Math.abs(puzzle.rating - (rating ?? puzzle.rating));
  const made: Puzzle[] = [];
  for await (const puzzle of puzzles(engine, SETTERS[kind], byEquity, seed)) {
    if (made.push(puzzle) === CHOICES[kind] || distance(puzzle) <= NEAR_ENOUGH) break;
  }
  if (made.length === 0) throw noPuzzle(engine);
  return made.sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * The bingo of a day such as `2027-03-14`. It follows from the date, the words and the rules, with no leave values and no
 * search, so it is the same on every device and from one release to the next.
 */
export async function dailyPuzzle(engine: Engine, day: string): Promise<Puzzle> {
  const first = await puzzles(engine, setBingo, byScore, Number(day.replaceAll('-', ''))).next();
  if (first.done) throw noPuzzle(engine);
  return first.value;
}
