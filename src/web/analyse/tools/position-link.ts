import { formatCgp, operationsOf } from '../../../formats/cgp.ts';
import { formatGcg } from '../../../formats/gcg/format.ts';
import type { GameRules } from '../../../rules/game-rules.ts';
import { isBuiltInLayout } from '../../../rules/layout.ts';
import type { Position } from '../../../rules/position.ts';
import { isBuiltInTileSet } from '../../../rules/tile-sets.ts';
import { blankGame } from '../../games/import/blank-game.ts';

export function cgpOf(position: Position, list: string | undefined, rules?: GameRules): string {
  return formatCgp({ ...position, operations: operationsOf(list, rules) });
}

/** A path that holds the whole position. CGP cannot describe home-made tiles or boards, so those go as GCG. */
export function positionPath(position: Position, list?: string, rules?: GameRules): string {
  const { tileSet, layout } = position.board;
  if (!isBuiltInTileSet(tileSet) || !isBuiltInLayout(layout)) {
    const game = blankGame({ position, lexicon: list, ...(rules && { rules: { ...rules, clock: null } }) });
    return `/analyse#${new URLSearchParams({ gcg: formatGcg(game) })}`;
  }
  // A chat program leaves a last semicolon out of a link, and slashes need no escape here.
  const cgp = cgpOf(position, list, rules).replace(/;$/, '');
  return `/analyse?${new URLSearchParams({ cgp }).toString().replaceAll('%2F', '/')}`;
}
