import { crossDirection } from '../../../rules/coordinates.ts';
import { type Move, placementsOf, type Play } from '../../../rules/move.ts';
import { sortTiles } from '../../../rules/tiles.ts';

/** The same for two moves that do the same, such as one tile read across and read down. */
export function moveKey(move: Move): string {
  if (move.kind === 'play') return JSON.stringify(placementsOf(move));
  return move.kind === 'exchange' ? sortTiles(move.tiles).join() : move.kind;
}

export function transposed(play: Play): Play {
  return { ...play, row: play.column, column: play.row, direction: crossDirection(play.direction) };
}
