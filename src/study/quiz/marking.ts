import { alphagramOf } from '../../lexicon/lexicon.ts';
import { InputError, quote } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { parseRack, rackReadings, spellWord } from '../../rules/tile-text.ts';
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

/** The words typed in answer to an anagram. One with other letters is a slip of the hand: it is refused, not marked. */
export function readAnagrams(tileSet: TileSet, { tiles }: Question, text: string): string[] {
  const letters = alphagramOf(tiles).join();
  return (text.match(/[^\s,;]+/g) ?? []).map((typed) => {
    const fits = rackReadings(tileSet, typed).some((reading) => alphagramOf(reading).join() === letters);
    if (fits) return spellWord(tileSet, parseRack(tileSet, typed));
    throw new InputError('other-letters', `${quote(typed)} does not use these letters`, { text: typed.slice(0, 60) });
  });
}

/**
 * Hooks typed as `BC-S`: those in front, a dash, and those behind. A dash alone says that there are none. A bare
 * Spanish CH is one hook or two, whichever is nearer the answer.
 */
export function readHooks(tileSet: TileSet, { answers }: Question, text: string): string[] {
  const sides = text.split('-');
  if (sides.length !== 2 || text.includes('?')) {
    throw new InputError('bad-hooks', 'type the front hooks, a dash and the back hooks, such as BC-S', { text });
  }
  const merit = (hooks: string[]): number =>
    [...new Set(hooks)].reduce((sum, hook) => sum + (answers.includes(hook) ? 1 : -1), 0);
  return [frontHook, backHook].flatMap((hookOf, side) =>
    rackReadings(tileSet, sides[side])
      .map((tiles) => tiles.map((tile) => hookOf(tileSet, tile)))
      .reduce((best, hooks) => (merit(hooks) > merit(best) ? hooks : best)),
  );
}
