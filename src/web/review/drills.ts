/** Where a review leads: to cards, to puzzles, and to a point on the plots of progress. */
import { gameState } from '../../rules/game-state.ts';
import { type Game, isTurn } from '../../rules/game.ts';
import { sameData } from '../../rules/same-data.ts';
import { gameKey, missedWords, onlyPerson, playKeys } from '../../study/review/missed-words.ts';
import { summarise } from '../../study/review/summary.ts';
import type { Review } from '../../study/review/types.ts';
import { titleOf, Wording } from '../../study/review/wording.ts';
import { preferences } from '../lib/preferences.ts';
import { games } from '../games/collections.ts';
import { gameRecords, knownGames, ownPuzzles, ownSeats } from './collections.ts';
import { addMissedWords, openCardBox } from '../train/store/card-box.ts';
import { USUAL_ROLLOUTS, finishedReview } from './reviewer.ts';
import { lessonsOf, recognise } from './known-games.ts';

export interface Lessons {
  readonly words: number;
  readonly puzzles: number;
}

/** Makes cards and puzzles of a seat's errors, and says how many there are. It is safe to repeat. */
export async function drillErrors(
  game: Game,
  review: Review,
  seat: number,
  list: string,
  id = gameKey(game),
): Promise<Lessons> {
  const note = new Wording(preferences.get().language).say('missedIn', { game: titleOf(game) });
  const missed = missedWords(game, review, seat, note).filter(({ words }) => words.length > 0);
  for (const words of missed) await addMissedWords({ ...words, game: id });
  let puzzles = 0;
  for (const [key, puzzle] of lessonsOf(game, review, seat, list).puzzles) {
    // One that cannot be read is left alone.
    const saved = await ownPuzzles.get(key).catch(() => null);
    if (saved === null) continue;
    const value = { due: Date.now(), streak: 0, ...saved?.value, puzzle, list, source: titleOf(game) };
    if (!sameData(value, saved?.value)) await ownPuzzles.put(key, value);
    if (value.due !== null) puzzles++;
  }
  return { words: missed.flatMap(({ words }) => words).length, puzzles };
}

function isWhole(game: Game): boolean {
  const { result } = gameState(game);
  return !game.opening && (result?.reason === 'out' || result?.reason === 'scoreless');
}

async function relearn(game: Game, review: Review, seat: number | undefined, list: string): Promise<Lessons> {
  const { id, known } = await recognise(game);
  const now = seat === undefined ? undefined : lessonsOf(game, review, seat, list);
  const [cards, puzzles] = [now?.cards ?? [], [...(now?.puzzles.keys() ?? [])]];
  const stale = known?.cards.filter((card) => !cards.some((other) => sameData(card, other))) ?? [];
  if (stale.length > 0) await (await openCardBox()).withdrawMissed(game.tileSet, stale, id, Date.now());
  for (const key of known?.puzzles ?? []) if (!puzzles.includes(key)) await ownPuzzles.remove(key);
  await knownGames.put(id, { plays: playKeys(game), cards, puzzles });
  if (seat === undefined) {
    await gameRecords.remove(id);
    return { words: 0, puzzles: 0 };
  }
  const lessons = await drillErrors(game, review, seat, list, id);
  const earlier = await gameRecords.get(id).catch(() => undefined);
  const time = game.events.findLast(({ at }) => at)?.at ?? earlier?.value.time ?? Date.now();
  if (gameState(game).result)
    await gameRecords.put(id, { ...summarise(game, review, seat), time, whole: isWhole(game) });
  return lessons;
}

let learning: Promise<unknown> = Promise.resolve();

/**
 * Learns from a review as the player in `seat`, or as nobody, in place of whatever was learned from the game before:
 * as another player, or before it was corrected.
 */
export function learnFrom(game: Game, review: Review, seat: number | undefined, list: string): Promise<Lessons> {
  const learned = learning.then(() => relearn(game, review, seat, list));
  learning = learned.catch(() => undefined);
  return learned;
}

/** Reviews a game that the user has finished in this seat, and learns from it. */
export async function learnFromOwnGame(game: Game, seat: number | undefined): Promise<void> {
  const { lexicon, events } = game;
  const hasMoved = events.some((event) => event.seat === seat && isTurn(event));
  if (seat === undefined || lexicon === undefined || !hasMoved || !gameState(game).result) return;
  if (onlyPerson(game) === undefined) await ownSeats.put((await recognise(game)).id, { seat });
  await learnFrom(game, await finishedReview(game, lexicon, USUAL_ROLLOUTS), seat, lexicon);
}

/** Learns from the games whose review was cut short, as by closing the tab, the newest first. */
export async function catchUp(signal: AbortSignal): Promise<void> {
  const learned = new Set((await gameRecords.list()).map(({ id }) => id));
  for (const { value } of await games.list()) {
    if (signal.aborted) return;
    const { game } = value;
    if (learned.has(gameKey(game)) || learned.has((await recognise(game)).id)) continue;
    // A game whose list has gone says so when it is opened.
    await learnFromOwnGame(game, onlyPerson(game)).catch(() => undefined);
  }
}
