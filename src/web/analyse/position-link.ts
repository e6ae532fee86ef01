import { formatCgp } from '../../formats/cgp.ts';
import { formatGcg } from '../../formats/gcg/format.ts';
import { isBuiltInLayout } from '../../rules/layout.ts';
import type { Position } from '../../rules/position.ts';
import { isBuiltInTileSet } from '../../rules/tile-sets.ts';
import { blankGame } from './blank-game.ts';

export function cgpOf(position: Position, list: string | undefined): string {
  return formatCgp({ ...position, operations: list ? { lex: list } : {} });
}

/** A path that holds the whole position. CGP cannot describe home-made tiles or boards, so those go as GCG. */
export function positionPath(position: Position, list?: string): string {
  const { tileSet, layout } = position.board;
  if (!isBuiltInTileSet(tileSet) || !isBuiltInLayout(layout)) {
    return `/analyse#${new URLSearchParams({ gcg: formatGcg(blankGame({ position, lexicon: list })) })}`;
  }
  // A chat program leaves a last semicolon out of a link, and slashes need no escape here.
  const cgp = cgpOf(position, list).replace(/;$/, '');
  return `/analyse?${new URLSearchParams({ cgp }).toString().replaceAll('%2F', '/')}`;
}
