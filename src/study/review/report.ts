/** Reviews as one HTML page with SVG diagrams. It loads nothing and runs no script. */
import { type Board, EMPTY } from '../../rules/board.ts';
import { columnName, type Coordinates, rowName } from '../../rules/coordinates.ts';
import { printable } from '../../rules/errors.ts';
import { initialState } from '../../rules/game-state.ts';
import { scoreSheet, type SheetRow } from '../../rules/game-view.ts';
import { type Game, isTurn } from '../../rules/game.ts';
import { boardAfter, type Move } from '../../rules/move.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import { isBlank, letterOf } from '../../rules/tiles.ts';
import { isError } from './grades.ts';
import { chanceCurve } from './summary.ts';
import type { Replies, Review, TurnReview } from './types.ts';
import { ownNotes, titleOf, type Wording } from './wording.ts';

/** HTML in which text is escaped unless it is known to be markup. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function render(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === 'object') return part.map(render).join('');
  if (part === false || part === undefined) return '';
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markup(strings: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return new Markup(strings.reduce((text, string, at) => text + render(parts[at - 1]) + string));
}

export const REPORT_STYLE = `
:root { color-scheme: light dark; --page: light-dark(#f7f3ea, #101a1d); --card: light-dark(#fffdf8, #18262a);
  --line: light-dark(#e0d8c5, #2a3d43); --text: light-dark(#172b30, #edf1ec); --soft: light-dark(#52625f, #a3b5b5);
  --accent: light-dark(#0b6b66, #5fd4c4) }
body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 48rem; margin: auto; padding: 1rem }
h1, h2, h3, p, figure { margin: 0 }
h2 { margin-top: 1.5rem; line-height: 1.2 }
h3 { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .6rem; font-size: 1rem }
h3 span, figcaption, .soft { color: var(--soft); font-size: .875rem; font-weight: 400 }
h3 .grade { margin-inline-start: auto; color: var(--tone, var(--soft)); font-weight: 600 }
table { width: 100%; margin-block: 1rem; border-collapse: collapse }
th, td { border-bottom: 1px solid var(--line); padding: .35rem .5rem; text-align: end; mso-number-format: "\\@" }
tbody th { text-align: start; font-weight: 400 }
section { margin-top: .5rem; border: 1px solid var(--line); border-radius: .75rem; padding: .6rem .9rem; background: var(--card); break-inside: avoid }
.best { --tone: light-dark(#1b6b38, #7fdc9c) }
.inaccuracy { --tone: light-dark(#7d4e00, #f5c566) }
.mistake { --tone: light-dark(#a8480c, #ffb077) }
.blunder { --tone: light-dark(#b02f26, #ff9d8f) }
.note { margin-block: .25rem; border-inline-start: 2px solid var(--line); padding-inline-start: .6rem; white-space: pre-line }
.boards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr)); gap: .5rem 1rem; margin-top: .5rem }
.boards figcaption { text-align: center }
.defs { position: absolute; width: 0; height: 0 }
text { fill: var(--soft); font-size: 4.6px; text-anchor: middle }
.plain { fill: light-dark(#f0eadb, #1f3035) }
.l2 { fill: light-dark(#d5e8ee, #21454f) }
.l3 { fill: light-dark(#a9cfdd, #2b6070) }
.w2 { fill: light-dark(#e6d9ee, #3d3350) }
.w3 { fill: light-dark(#c9aedb, #5d4580) }
.heat { fill: #f2711c }
.tile { fill: #ffdf94 }
.new { fill: #0b6b66 }
.on-tile, .on-new { fill: #1f2424; font-size: 6.8px; font-weight: 600 }
.on-new { fill: #fff }
.plot { margin-bottom: 1rem }
.plot text { font-size: 12px; text-anchor: end }
.grid { stroke: var(--line) }
polygon { fill: var(--accent); opacity: .16 }
polyline { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round }
circle { fill: var(--tone); stroke: var(--page); stroke-width: 1.5 }
`;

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
  const board = boardAfter(before, move);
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

export interface ReviewedGame {
  readonly game: Game;
  readonly review: Review;
}

/** The quotation marks also keep a note that begins with `=` from being a formula, if it is pasted into a spreadsheet. */
const quoted = (notes: readonly string[] | undefined): Markup[] =>
  ownNotes(notes).map((note) => markup`<p class="note">“<bdi>${note}</bdi>”</p>`);

function turnSection({ game, review }: ReviewedGame, turn: TurnReview, row: SheetRow, id: string, wording: Wording) {
  const { verdict, index } = turn;
  const { board } = row.before;
  const next = game.events.findIndex((event, at) => at > index && isTurn(event));
  const notes = game.events.slice(index, next < 0 ? undefined : next).flatMap((event) => event.notes ?? []);
  const loss = verdict && isError(verdict.grade) ? `: ${wording.loss(verdict)}` : '';
  const grade = verdict && markup`<span class="grade">${wording.say(`grade.${verdict.grade}`)}${loss}</span>`;
  const boards = verdict?.replies && [
    diagram(
      id,
      board,
      verdict.played.move,
      `${wording.say('diagram.replies')}. ${wording.replies(verdict.replies)}`,
      verdict.replies,
    ),
    verdict.best.move.kind === 'play' &&
      diagram(
        id,
        board,
        verdict.best.move,
        `${wording.say('diagram.best')}: ${wording.move(board, verdict.best.move)}`,
      ),
  ];
  return markup`<section class="${verdict?.grade}">
<h3><span>${review.turns.indexOf(turn) + 1}. <bdi>${game.players[turn.seat].name}</bdi></span> <span>${formatTiles(game.tileSet, row.rack)}</span> <bdi>${wording.recorded(row)}</bdi> <span>${wording.signed(row.score)}</span> ${grade}</h3>
${wording.remarks(board, turn, review.lexicon).map((remark) => markup`<p>${remark}</p>`)}${quoted(notes)}${boards && markup`<div class="boards">${boards}</div>`}
</section>
`;
}

function gameArticle(reviewed: ReviewedGame, id: string, wording: Wording): Markup {
  const { game, review } = reviewed;
  const rows = new Map(scoreSheet(game).map((row) => [row.index, row]));
  const names = game.players.map(({ name }) => markup`<th scope="col"><bdi>${name}</bdi></th>`);
  const figures = wording
    .figures(game, review)
    .map(
      ([name, ...values]) =>
        markup`<tr><th scope="row">${name}</th>${values.map((value) => markup`<td>${value}</td>`)}</tr>`,
    );
  return markup`<article>
${emptyDiagram(initialState(game).board, id, wording.coordinates)}
<h2><bdi>${titleOf(game)}</bdi></h2>
<p class="soft">${wording.say('judgedBy', { list: review.lexicon })}</p>
${quoted([...(game.description ? [game.description] : []), ...(game.notes ?? [])])}
<table><thead><tr><td></td>${names}</tr></thead><tbody>${figures}</tbody></table>
${chancePlot(chanceCurve(game, review, 0), review.turns, wording.say('chances', { name: game.players[0].name }))}
${review.turns.map((turn) => turnSection(reviewed, turn, rows.get(turn.index)!, id, wording))}</article>
`;
}

export function formatReport(games: readonly ReviewedGame[], wording: Wording): string {
  const title = [wording.say('title'), ...(games.length === 1 ? [titleOf(games[0].game)] : [])].join(': ');
  const { text } = markup`<!doctype html>
<html lang="${wording.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(REPORT_STYLE)}</style>
</head>
<body><main>
<h1>${wording.say('title')}</h1>
${games.map((reviewed, place) => gameArticle(reviewed, `board-${place}`, wording))}</main></body>
</html>
`;
  // The page may be written to a terminal.
  return text.split('\n').map(printable).join('\n');
}
