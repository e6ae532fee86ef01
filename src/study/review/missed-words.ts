/** What tells one game from another, and the words that a player has to learn from it. */
import { isSlur } from '../../lexicon/slurs.ts';
import { gameState } from '../../rules/game-state.ts';
import { type Game, isTurn, moveOf } from '../../rules/game.ts';
import { placementsOf } from '../../rules/move.ts';
import { mixBits } from '../../rules/random.ts';
import { wordsMade } from '../../rules/scoring.ts';
import type { Tile } from '../../rules/tiles.ts';
import type { MissedWords } from '../cards/card-box.ts';
import { type Prompt, promptFor } from '../cards/card.ts';
import { challengerOf, isStandingPhony } from './summary.ts';
import type { Review, TurnReview } from './types.ts';

/** This many turns tell one game from another. */
const KEY_TURNS = 4;

export function fingerprint(data: unknown): string {
  const codes = Array.from(JSON.stringify(data), (character) => character.charCodeAt(0));
  return [1, 2].map((start) => codes.reduce((bits, code) => mixBits(bits + code), start).toString(36)).join('-');
}

/** The same for a game and its GCG record, and still the same once the game has gone further. */
export function gameKey({ events, opening }: Game): string {
  const moves = events.filter(isTurn).slice(0, KEY_TURNS).map(moveOf);
  const plays = moves.map((move) => (move?.kind === 'play' ? [move.row, move.column, move.direction, move.tiles] : 0));
  return fingerprint([opening?.squares, plays]);
}

/** One for each play, which a correction of any other leaves as it is. */
export function playKeys({ events }: Game): string[] {
  return events.flatMap((event) => (event.kind === 'play' ? fingerprint(placementsOf(event.play)) : []));
}

/** Whether two lists of `playKeys` are versions of one game. Games that are played apart do not share half their plays. */
export function isSameGame(a: readonly string[], b: readonly string[]): boolean {
  const shared = new Set(a.filter((key) => b.includes(key))).size;
  return shared > 0 && 2 * shared >= Math.max(a.length, b.length);
}

/** The one person in a game against the computer. */
export function onlyPerson({ players }: Game): number | undefined {
  const people = [...players.keys()].filter((seat) => players[seat].level === undefined);
  return people.length === 1 ? people[0] : undefined;
}

/** The good words that were challenged in this turn: those named, or else the main one. */
function challengedWords(game: Game, { index }: TurnReview): Tile[][] {
  const [event, next] = game.events.slice(index, index + 2);
  if (event.kind !== 'play') return [];
  const words = wordsMade(gameState(game, index).board, event.play);
  return words.filter((_, place) => (next?.kind === 'challenge' ? next.words.includes(place) : place === 0));
}

/** Bingos not found, as anagrams; and phonies played or let stand, and good words challenged, to be judged. */
export function missedWords(game: Game, { turns }: Review, seat: number, note: string): MissedWords[] {
  const { tileSet } = game;
  const bingos = turns.flatMap((turn) => (turn.seat === seat ? (turn.verdict?.missedBingos?.slice(0, 1) ?? []) : []));
  const misjudged = turns.flatMap((turn) => {
    if (turn.seat === seat) return turn.phonies;
    if (challengerOf(game, turn) !== seat) return [];
    if (isStandingPhony(turn)) return turn.phonies;
    return turn.challenge === 'upheld' ? challengedWords(game, turn) : [];
  });
  const cards = (kind: MissedWords['kind'], words: MissedWords['words']): MissedWords => {
    return { tileSet, kind, words: words.filter((word) => !isSlur(tileSet, word)), game: gameKey(game), note };
  };
  return [cards('anagram', bingos), cards('judge', misjudged)];
}

/** The cards that `missedWords` makes. */
export function missedPrompts(game: Game, review: Review, seat: number): Prompt[] {
  return missedWords(game, review, seat, '').flatMap(({ tileSet, kind = 'anagram', words }) =>
    words.map((word) => promptFor(kind, tileSet, word)),
  );
}
