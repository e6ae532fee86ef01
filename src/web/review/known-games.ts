/** Tells that a game is one that was reviewed before, even if it has been corrected since. */
import type { Game } from '../../rules/game.ts';
import type { Prompt } from '../../study/cards/card.ts';
import { puzzleOfMistake } from '../../study/puzzles/own-mistakes.ts';
import type { Puzzle } from '../../study/puzzles/puzzle.ts';
import { fingerprint, gameKey, isSameGame, missedPrompts, playKeys } from '../../study/review/missed-words.ts';
import type { Review } from '../../study/review/types.ts';
import { type KnownGame, knownGames, reviews } from './collections.ts';
import { reviewFingerprint } from './review-jobs.ts';

/** The cards, and the puzzles by id, that a seat's errors make. */
export function drillsOf(
  game: Game,
  review: Review,
  seat: number,
  list: string,
): { cards: Prompt[]; puzzles: Map<string, Puzzle> } {
  const puzzles = review.turns.flatMap((turn) => (turn.seat === seat && puzzleOfMistake(game, turn)) || []);
  const idOf = ({ position }: Puzzle): string => fingerprint([list, position.board.squares, position.racks[0]]);
  return {
    cards: missedPrompts(game, review, seat),
    puzzles: new Map(puzzles.map((puzzle) => [idOf(puzzle), puzzle])),
  };
}

/** A game that has a review but no entry, as after the first release, may have left drills for any of its players. */
async function registerOldReview(game: Game, id: string): Promise<KnownGame | undefined> {
  const saved = (await reviews.get(id).catch(() => undefined))?.value;
  if (!saved) return undefined;
  const { review } = saved;
  const seats = saved.fingerprint === reviewFingerprint(game, review.lexicon) ? [...game.players.keys()] : [];
  const drills = seats.map((seat) => drillsOf(game, review, seat, review.lexicon));
  const known = {
    plays: playKeys(game),
    cards: drills.flatMap(({ cards }) => cards),
    puzzles: drills.flatMap(({ puzzles }) => [...puzzles.keys()]),
  };
  await knownGames.put(id, known);
  return known;
}

/** The id under which a game's figures, drills and the user's seat are kept, and what has been made of it so far. */
export async function identifyGame(game: Game): Promise<{ id: string; known?: KnownGame }> {
  const id = gameKey(game);
  const same = await knownGames.get(id).catch(() => undefined);
  if (same) return { id, known: same.value };
  const plays = playKeys(game);
  const like = (await knownGames.list()).find(({ value }) => isSameGame(value.plays, plays));
  return like ? { id: like.id, known: like.value } : { id, known: await registerOldReview(game, id) };
}
