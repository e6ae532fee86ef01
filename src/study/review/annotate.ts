import { gameState } from '../../rules/game-state.ts';
import type { Game } from '../../rules/game.ts';
import { isError } from './grades.ts';
import type { Review, TurnReview } from './types.ts';
import type { Wording } from './wording.ts';

/** Begins each note that a review adds, so that the next review replaces it and keeps people's own. */
const MARK = '[review]';

export const ownNotes = (notes: readonly string[] = []): string[] => notes.filter((note) => !note.startsWith(MARK));

function noteOn(game: Game, turn: TurnReview, list: string, wording: Wording): string {
  const { verdict } = turn;
  const { board } = gameState(game, turn.index);
  const grade = verdict && wording.say(`grade.${verdict.grade}`);
  const heading = verdict && (isError(verdict.grade) ? `${grade}: ${wording.loss(verdict)}.` : `${grade}.`);
  return [MARK, ...(heading ? [heading] : []), ...wording.remarks(board, turn, list)].join(' ');
}

/** The game with a note on each turn, and the players' figures on the last, ready for `formatGcg`. */
export function annotate(game: Game, review: Review, wording: Wording): Game {
  const notes = new Map(review.turns.map((turn) => [turn.index, [noteOn(game, turn, review.lexicon, wording)]]));
  const figures = wording.figures(game, review).map(([name, ...values]) => `${name} ${values.join(' / ')}`);
  const summary = `${MARK} ${figures.join('; ')}. ${wording.say('judgedBy', { list: review.lexicon })}`;
  [...notes.values()].at(-1)?.push(summary);
  const events = game.events.map((event, index) => {
    const added = notes.get(index);
    return added ? { ...event, notes: [...ownNotes(event.notes), ...added] } : event;
  });
  return { ...game, events };
}
