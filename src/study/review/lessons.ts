/** The words that a player has to learn from a game. */
import { isSlur } from '../../lexicon/slurs.ts';
import { gameState } from '../../rules/game-state.ts';
import { type Game, isTurn, moveOf } from '../../rules/game.ts';
import { mixBits } from '../../rules/random.ts';
import { wordsFormed } from '../../rules/scoring.ts';
import { letterOf, type Tile } from '../../rules/tiles.ts';
import type { MissedWords } from '../cards/box.ts';
import { challengerOf, isStandingPhony } from './summary.ts';
import type { Review, TurnReview } from './types.ts';

/** This many turns tell one game from another. */
const TELLING_TURNS = 4;

export function fingerprint(data: unknown): string {
  const codes = Array.from(JSON.stringify(data), (character) => character.charCodeAt(0));
  return [1, 2].map((start) => codes.reduce((bits, code) => mixBits(bits + code), start).toString(36)).join('-');
}

/** The same for a game and its GCG record, and still the same once the game has gone further or been corrected. */
export function gameKey({ events, opening }: Game): string {
  const moves = events.filter(isTurn).slice(0, TELLING_TURNS).map(moveOf);
  const plays = moves.map((move) => (move?.kind === 'play' ? [move.row, move.column, move.direction, move.tiles] : 0));
  return fingerprint([opening?.squares, plays]);
}

/** The one person in a game against the computer. */
export function onlyPerson({ players }: Game): number | undefined {
  const people = [...players.keys()].filter((seat) => players[seat].level === undefined);
  return people.length === 1 ? people[0] : undefined;
}

/** The good words that a challenge of this turn doubted: those named, or else the main one. */
function doubtedWords(game: Game, { index }: TurnReview): Tile[][] {
  const [event, next] = game.events.slice(index, index + 2);
  if (event.kind !== 'play') return [];
  const words = wordsFormed(gameState(game, index).board, event.play).map(({ tiles }) => tiles.map(letterOf));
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
    return turn.challenge === 'upheld' ? doubtedWords(game, turn) : [];
  });
  const cards = (kind: MissedWords['kind'], words: MissedWords['words']): MissedWords => {
    return { tileSet, kind, words: words.filter((word) => !isSlur(tileSet, word)), game: gameKey(game), note };
  };
  return [cards('anagram', bingos), cards('judge', misjudged)];
}
