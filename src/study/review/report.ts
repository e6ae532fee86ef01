/** Reviews as one HTML page that needs nothing else, and runs nothing. */
import { printable } from '../../rules/errors.ts';
import { initialState } from '../../rules/game-state.ts';
import { scoreSheet, type SheetRow } from '../../rules/game-view.ts';
import { type Game, isTurn } from '../../rules/game.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import { ownNotes } from './annotate.ts';
import { isError } from './grades.ts';
import { Markup, markup } from './markup.ts';
import { chancePlot, diagram, emptyDiagram } from './report-diagram.ts';
import { REPORT_STYLE } from './report-style.ts';
import { chanceCurve } from './summary.ts';
import type { Review, TurnReview } from './types.ts';
import { titleOf, type Wording } from './wording.ts';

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
