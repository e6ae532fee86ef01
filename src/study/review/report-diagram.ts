/** The pictures in a report, as SVG. */
import { type Board, EMPTY } from '../../rules/board.ts';
import { columnName, type Coordinates, rowName } from '../../rules/coordinates.ts';
import { applyPlay, type Move } from '../../rules/move.ts';
import { isBlank, letterOf } from '../../rules/tiles.ts';
import { isError } from './grades.ts';
import { type Markup, markup } from './markup.ts';
import type { Replies, TurnReview } from './types.ts';

const CELL = 10;

function premiumOf({ layout }: Board, square: number): string | undefined {
  if (layout.wordMultipliers[square] > 1) return `w${Math.min(layout.wordMultipliers[square], 3)}`;
  return layout.letterMultipliers[square] > 1 ? `l${Math.min(layout.letterMultipliers[square], 3)}` : undefined;
}

function cornerOf({ layout: { size }, tileSet }: Board, square: number): [x: number, y: number] {
  const column = tileSet.direction === 'rtl' ? size - 1 - (square % size) : square % size;
  return [CELL * (column + 1), CELL * (Math.floor(square / size) + 1)];
}

function cell(board: Board, square: number, kind: string, opacity?: number): Markup {
  const [x, y] = cornerOf(board, square);
  const fade = opacity !== undefined && markup` opacity="${opacity.toFixed(2)}"`;
  return markup`<rect class="${kind}" x="${x}" y="${y}" width="9.4" height="9.4" rx="1.4"${fade}/>`;
}

/** The empty board, drawn once for each diagram to refer to by `id`. */
export function emptyDiagram(board: Board, id: string, coordinates?: Coordinates): Markup {
  const { size } = board.layout;
  const rulers = Array.from({ length: size }, (_, line) => {
    const [x] = cornerOf(board, line);
    return markup`<text class="ruler" x="${x + 4.7}" y="7">${columnName(line, coordinates)}</text><text class="ruler" x="4.7" y="${CELL * (line + 1) + 6.4}">${rowName(line, coordinates)}</text>`;
  });
  const squares = board.squares.map((_, square) => cell(board, square, premiumOf(board, square) ?? 'plain'));
  return markup`<svg class="defs" aria-hidden="true"><defs><g id="${id}">${rulers}${squares}</g></defs></svg>`;
}

export function diagram(id: string, before: Board, move: Move, caption: string, replies?: Replies): Markup {
  const board = move.kind === 'play' ? applyPlay(before, move) : before;
  const hottest = Math.max(...(replies?.squares ?? []).map(([, share]) => share));
  const heat = replies?.squares.map(([square, share]) => cell(board, square, 'heat', share / hottest));
  const tiles = board.squares.map((tile, square) => {
    if (tile === EMPTY) return undefined;
    const [x, y] = cornerOf(board, square);
    const kind = before.squares[square] === EMPTY ? 'new' : 'tile';
    const label = board.tileSet.tiles[letterOf(tile)][isBlank(tile) ? 'lower' : 'label'];
    const width = label.length > 1 && markup` textLength="8" lengthAdjust="spacingAndGlyphs"`;
    return markup`${cell(board, square, kind)}<text class="on-${kind}" x="${x + 4.7}" y="${y + 7.1}"${width}>${label}</text>`;
  });
  const side = CELL * (board.layout.size + 1);
  return markup`<figure><svg viewBox="0 0 ${side} ${side}" role="img" aria-label="${caption}"><use href="#${id}"/>${heat}${tiles}</svg><figcaption>${caption}</figcaption></figure>`;
}

/** `curve` has a point before the first turn, and one after each. */
export function chancePlot(curve: readonly number[], turns: readonly TurnReview[], caption: string): Markup {
  const x = (step: number): string => (44 + (548 * step) / Math.max(curve.length - 1, 1)).toFixed(1);
  const y = (chance: number): string => (150 - 140 * chance).toFixed(1);
  const points = curve.map((chance, step) => `${x(step)},${y(chance)}`).join(' ');
  const grid = [0, 0.5, 1].map(
    (chance) =>
      markup`<path class="grid" d="M44 ${y(chance)}H592"/><text x="38" y="${y(chance)}" dy="4">${100 * chance}%</text>`,
  );
  const dots = turns.map(
    ({ verdict }, step) =>
      isError(verdict?.grade) &&
      markup`<circle class="${verdict?.grade}" cx="${x(step + 1)}" cy="${y(curve[step + 1])}" r="4.5"/>`,
  );
  return markup`<figure class="plot"><figcaption>${caption}</figcaption><svg viewBox="0 0 600 160" role="img" aria-label="${caption}">${grid}<polygon points="${x(0)},${y(0)} ${points} ${x(curve.length - 1)},${y(0)}"/><polyline points="${points}"/>${dots}</svg></figure>`;
}
