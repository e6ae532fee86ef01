/** Where a review leads: to cards, to puzzles, and to a point on the plots of progress. */
import { gameState } from '../../rules/game-state.ts';
import { type Game, isTurn } from '../../rules/game.ts';
import { puzzleOfMistake } from '../../study/puzzles/own-mistakes.ts';
import { fingerprint, gameKey, missedWords, onlyPerson } from '../../study/review/lessons.ts';
import { summarise } from '../../study/review/summary.ts';
import type { Review } from '../../study/review/types.ts';
import { titleOf, Wording } from '../../study/review/wording.ts';
import { preferences } from '../app/preferences.ts';
import { games } from '../play/collections.ts';
import { gameRecords } from '../progress/collections.ts';
import { ownPuzzles } from '../puzzles/collections.ts';
import { addMissedWords } from '../train/cards.ts';
import { ownSeats } from './collections.ts';
import { finishedReview } from './jobs.ts';
import { USUAL_ROLLOUTS } from './reviewer.ts';

export interface Lessons {
  readonly words: number;
  readonly puzzles: number;
}

/** Makes cards and puzzles of a seat's errors, and says how many there are. It is safe to repeat. */
export async function drillErrors(game: Game, review: Review, seat: number, list: string): Promise<Lessons> {
  const note = new Wording(preferences.get().language).say('missedIn', { game: titleOf(game) });
  const missed = missedWords(game, review, seat, note).filter(({ words }) => words.length > 0);
  for (const words of missed) await addMissedWords(words);
  const puzzles = review.turns.flatMap((turn) => (turn.seat === seat && puzzleOfMistake(game, turn)) || []);
  for (const puzzle of puzzles) {
    const id = fingerprint([list, puzzle.position.board.squares, puzzle.position.racks[0]]);
    const isNew = await ownPuzzles.get(id).then(
      (saved) => !saved,
      () => false,
    );
    if (isNew) await ownPuzzles.put(id, { puzzle, list, source: titleOf(game), due: Date.now(), streak: 0 });
  }
  return { words: missed.flatMap(({ words }) => words).length, puzzles: puzzles.length };
}

function isWhole(game: Game): boolean {
  const { result } = gameState(game);
  return !game.opening && (result?.reason === 'out' || result?.reason === 'scoreless');
}

export async function learnFrom(game: Game, review: Review, seat: number, list: string): Promise<Lessons> {
  const lessons = await drillErrors(game, review, seat, list);
  const id = gameKey(game);
  const earlier = await gameRecords.get(id).catch(() => undefined);
  const time = game.events.findLast(({ at }) => at)?.at ?? earlier?.value.time ?? Date.now();
  if (gameState(game).result)
    await gameRecords.put(id, { ...summarise(game, review, seat), time, whole: isWhole(game) });
  return lessons;
}

/** Reviews a game that the user has finished in this seat, and learns from it. */
export async function learnFromOwnGame(game: Game, seat: number | undefined): Promise<void> {
  const { lexicon, events } = game;
  const hasMoved = events.some((event) => event.seat === seat && isTurn(event));
  if (seat === undefined || lexicon === undefined || !hasMoved || !gameState(game).result) return;
  if (onlyPerson(game) === undefined) await ownSeats.put(gameKey(game), { seat });
  await learnFrom(game, await finishedReview(game, lexicon, USUAL_ROLLOUTS), seat, lexicon);
}

/** Learns from the games whose review was cut short, as by closing the tab, the newest first. */
export async function catchUp(signal: AbortSignal): Promise<void> {
  const learned = new Set((await gameRecords.list()).map(({ id }) => id));
  for (const { value } of await games.list()) {
    if (signal.aborted) return;
    // A game whose list has gone says so when it is opened.
    if (!learned.has(gameKey(value.game)))
      await learnFromOwnGame(value.game, onlyPerson(value.game)).catch(() => undefined);
  }
}
