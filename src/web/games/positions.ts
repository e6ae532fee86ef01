import i18next from 'i18next';
import { MAX_CGP_LENGTH, formatCgp, operationsOf } from '../../formats/cgp.ts';
import { formatGcg } from '../../formats/gcg/format.ts';
import { splitLines } from '../../formats/text/lines.ts';
import type { GameRules } from '../../rules/game-rules.ts';
import { createGame, type Game, type GameSetup } from '../../rules/game.ts';
import { isBuiltInLayout } from '../../rules/layout.ts';
import type { Position } from '../../rules/position.ts';
import { isBuiltInTileSet } from '../../rules/tile-sets.ts';

/** A game with no moves yet and nameless players, under rules that let a challenge be entered. */
export function blankGame(setup: Partial<GameSetup>): Game {
  const length = setup.position?.racks.length ?? 2;
  const players = Array.from({ length }, (_, seat) => ({ name: i18next.t('analyse:player', { number: seat + 1 }) }));
  return createGame({ players, rules: { challenge: 'double' }, ...setup });
}

/** A line that only a game record has. */
const GCG_LINE = /^\s*(?:>|#player)/m;

const hasBoard = (line: string): boolean => line.split('/').length > 10;

/**
 * The CGP in a text that may hold a title, comments or more positions, of which the first is taken. A position that a
 * mail program has wrapped is put together again. A game record gives nothing.
 */
export function positionIn(text: string): string | undefined {
  if (GCG_LINE.test(text)) return undefined;
  const lines = splitLines(text.slice(0, 2 * MAX_CGP_LENGTH)).map((line) => line.trim());
  const start = lines.findIndex(hasBoard);
  if (start < 0) return lines.join(' ');
  const end = lines.findIndex((line, index) => index > start && (hasBoard(line) || /^(?:#|$)/.test(line)));
  return lines.slice(start, end < 0 ? undefined : end).join(' ');
}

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
