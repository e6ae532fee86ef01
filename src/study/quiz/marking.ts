import { alphagramOf } from '../../lexicon/anagrams.ts';
import { InputError, quote } from '../../rules/errors.ts';
import { scanTiles } from '../../rules/tile-scanner.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { spellWord } from '../../rules/tile-text.ts';
import { letterOf, type Tile } from '../../rules/tiles.ts';
import type { Grade } from '../cards/card.ts';
import { backHook, frontHook, type Question } from './question.ts';

export interface Marks {
  readonly missed: readonly string[];
  readonly wrong: readonly string[];
  readonly grade: Grade;
}

/** Anything missed fails. So does a false hook; a phony beside a full set of anagrams only makes the card hard. */
export function mark({ kind, answers }: Question, guesses: readonly string[]): Marks {
  const missed = answers.filter((answer) => !guesses.includes(answer));
  const wrong = guesses.filter((guess) => !answers.includes(guess));
  if (missed.length === 0 && wrong.length === 0) return { missed, wrong, grade: 'good' };
  return { missed, wrong, grade: missed.length === 0 && kind === 'anagram' ? 'hard' : 'again' };
}

const lettersOf = (tileSet: TileSet, text: string, reading: 'exact' | 'spelling'): Tile[] =>
  scanTiles(tileSet, text, reading, ' ,').flatMap((token) => (typeof token === 'number' ? [letterOf(token)] : []));

/** The words typed in answer to an anagram. One with other letters is a slip of the hand: it is refused, not marked. */
export function readAnagrams(tileSet: TileSet, { tiles }: Question, text: string): string[] {
  const letters = alphagramOf(tiles).join();
  return (text.match(/[^\s,;]+/g) ?? []).map((typed) => {
    const readings = [lettersOf(tileSet, typed, 'spelling'), lettersOf(tileSet, typed, 'exact')];
    const word = readings.find((reading) => alphagramOf(reading).join() === letters);
    if (word) return spellWord(tileSet, word);
    throw new InputError('other-letters', `${quote(typed)} does not use these letters`, { text: typed.slice(0, 60) });
  });
}

/** Hooks typed as `BC-S`: those in front, a dash, and those behind. A dash alone says that there are none. */
export function readHooks(tileSet: TileSet, text: string): string[] {
  const sides = text.split('-');
  if (sides.length !== 2) {
    throw new InputError('bad-hooks', 'type the front hooks, a dash and the back hooks, such as BC-S', { text });
  }
  const [front, back] = sides.map((side) => lettersOf(tileSet, side, 'exact'));
  return [...front.map((tile) => frontHook(tileSet, tile)), ...back.map((tile) => backHook(tileSet, tile))];
}
