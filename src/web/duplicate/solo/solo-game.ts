import { type DuplicateRound, positionOf } from '../../../duplicate/round.ts';
import { emptyBoard } from '../../../rules/board.ts';
import type { Game } from '../../../rules/game.ts';
import { applyPlay } from '../../../rules/move.ts';
import { checkMove, checkTileNumbers } from '../../../rules/position.ts';
import { sameData } from '../../../rules/same-data.ts';
import { restoreGame } from '../../../rules/stored-game.ts';
import { subtractTiles } from '../../../rules/tiles.ts';
import { DUPLICATE_PATH } from '../../lib/event-paths.ts';
import type { Answer } from '../round/answers.ts';

/** A duplicate played alone. It holds every draw and top play, so no seed or list is needed to open it. */
export interface SoloGame {
  /** The tiles, the board and the list's name, as a game with no events. */
  readonly setup: Game;
  readonly rounds: readonly DuplicateRound[];
  /** One for each round that has been played. */
  readonly answers: readonly Answer[];
  /** The last answer is still on show beside its top play. */
  readonly reviewing: boolean;
  /** For each round, or 0 for no clock. */
  readonly seconds: number;
  /** The UTC date of a daily game. */
  readonly day?: string;
}

export const soloPath = (id: string): string => `${DUPLICATE_PATH}?game=${encodeURIComponent(id)}`;

export const isFinished = ({ rounds, answers }: SoloGame): boolean => answers.length === rounds.length;

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

export function checkSoloGame({ setup, rounds, answers, reviewing, seconds, day = '' }: SoloGame): void {
  const { layout, tileSet } = restoreGame(setup);
  let board = emptyBoard(layout, tileSet);
  for (const [index, { rack, kept, play }] of rounds.entries()) {
    checkTileNumbers(tileSet, rack);
    if (subtractTiles(rack, kept).missing.length > 0) throw new TypeError('a kept tile is not on the rack');
    for (const each of [play, answers.at(index)?.play ?? play]) checkMove(positionOf(board, rack), each);
    board = applyPlay(board, play);
  }
  const sound =
    rounds.length >= Math.max(answers.length, 1) &&
    (!reviewing || answers.length > 0) &&
    [seconds, ...[...rounds, ...answers].map(({ score }) => score)].every(isCount) &&
    typeof day === 'string' &&
    answers.every(({ phonies = [] }) => phonies.every((word) => typeof word === 'string'));
  if (!sound) throw new TypeError('not a game of duplicate');
}

const continues = (game: SoloGame, start: SoloGame): boolean =>
  sameData(game.rounds, start.rounds) && sameData(game.answers.slice(0, start.answers.length), start.answers);

/** The one that went further, unless they were played differently. */
export const mergeSoloGames = (newer: SoloGame, older: SoloGame): SoloGame | undefined =>
  continues(newer, older) ? newer : continues(older, newer) ? older : undefined;
