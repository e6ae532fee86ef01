/** A review as JSON and as text. */
import { formatLine, formatMove } from '../../formats/notation.ts';
import { printable } from '../../rules/errors.ts';
import { scoreSheet, type SheetRow } from '../../rules/game-view.ts';
import { moveOf } from '../../rules/game.ts';
import { formatTiles, spellWord } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';
import { isError, isMistake } from '../../study/review/grades.ts';
import type { ReviewedGame } from '../../study/review/report.ts';
import { chanceCurve, summarise } from '../../study/review/summary.ts';
import type { TurnReview } from '../../study/review/types.ts';
import type { Wording } from '../../study/review/wording.ts';
import { formatTable, rounded } from '../output.ts';

const BARS = '▁▂▃▄▅▆▇█';

function withRows({ game, review }: ReviewedGame): [TurnReview, SheetRow][] {
  const rows = new Map(scoreSheet(game).map((row) => [row.index, row]));
  return review.turns.map((turn) => [turn, rows.get(turn.index)!]);
}

export function reviewJson(reviewed: ReviewedGame, wording: Wording): object {
  const { game, review } = reviewed;
  const { coordinates } = wording;
  const spell = (words: readonly (readonly Tile[])[] = []): string[] =>
    words.map((word) => spellWord(game.tileSet, word));
  const turns = withRows(reviewed).map(([{ seat, verdict, unjudged, phonies, challenge, luck, chances }, row]) => {
    const { board } = row.before;
    return {
      player: game.players[seat].name,
      played: moveOf(row.event)?.kind === 'pass' ? '-' : wording.recorded(row),
      best: verdict ? formatMove(board, verdict.best.move, { coordinates }) : null,
      equityLoss: rounded(verdict?.equityLoss, 2),
      winLoss: rounded(verdict?.winLoss, 4),
      seat,
      rack: formatTiles(game.tileSet, row.rack),
      score: row.score,
      winProbability: rounded(chances[seat], 4),
      luck: rounded(luck, 1),
      phonies: spell(phonies),
      challenge,
      unjudged,
      grade: verdict?.grade ?? null,
      mistake: isMistake(verdict?.grade),
      ...(verdict && {
        equityError: rounded(verdict.equityError, 2),
        winError: rounded(verdict.winError, 4),
        rank: verdict.rank,
        method: verdict.method,
        exact: verdict.exact,
        line: formatLine(board, verdict.best.line, { coordinates }),
        missedBingos: spell(verdict.missedBingos),
        reasonKind: verdict.reason?.kind,
        reason: verdict.reason && wording.reason(board, verdict, verdict.reason),
      }),
    };
  });
  const players = game.players.map(({ name }, seat) => {
    const { accuracy, equityLoss, winLoss, luck, losses, ...counts } = summarise(game, review, seat);
    return {
      name,
      ...counts,
      accuracy: rounded(accuracy, 4),
      equityLoss: rounded(equityLoss, 2),
      winLoss: rounded(winLoss, 4),
      luck: rounded(luck, 1),
      losses: Object.fromEntries(Object.entries(losses).map(([kind, points]) => [kind, rounded(points, 2)])),
    };
  });
  return { turns, players, lexicon: review.lexicon, complete: review.progress === 1 };
}

export function reviewText(reviewed: ReviewedGame, wording: Wording): string {
  const { game, review } = reviewed;
  const names = game.players.map(({ name }) => printable(name));
  const turns = withRows(reviewed);
  const rows = turns.map(([{ seat, verdict, chances }, row], place) => [
    place + 1,
    names[seat].slice(0, 16),
    formatTiles(game.tileSet, row.rack),
    wording.recorded(row),
    row.score,
    wording.percent(chances[seat]),
    ...(verdict && verdict.grade !== 'best'
      ? [verdict.equityLoss.toFixed(verdict.exact ? 0 : 1), wording.percent(verdict.winLoss, 1)]
      : ['', '']),
    verdict ? wording.say(`grade.${verdict.grade}`) : '',
    verdict?.grade === 'good' ? `(${wording.move(row.before.board, verdict.best.move)})` : '',
  ]);
  const heading = ['', 'Player', 'Rack', 'Played', 'Score', 'Wins', 'Loss', '', '', ''];
  const [head, ...lines] = formatTable([heading, ...rows], 'rlllrrrrll').split('\n');
  const body = turns.flatMap(([turn, row], place) => {
    const isPlain = turn.unjudged === 'rack-unknown' && turn.phonies.length === 0;
    const remarks = wording.remarks(row.before.board, turn, review.lexicon).map(printable);
    if (isPlain) return [`${lines[place]}  ${remarks[0]}`];
    return [
      lines[place],
      ...remarks.map((remark, at) => `    ${at === 0 && isError(turn.verdict?.grade) ? '→' : ' '} ${remark}`),
    ];
  });
  const plot = chanceCurve(game, review, 0).map((chance) => BARS[Math.round(chance * (BARS.length - 1))]);
  return [
    head,
    ...body,
    '',
    `${wording.say('chances', { name: names[0] })}  ${plot.join('')}`,
    '',
    formatTable([['', ...names], ...wording.figures(game, review)], `l${'r'.repeat(names.length)}`),
    printable(wording.say('judgedBy', { list: review.lexicon })),
  ].join('\n');
}

/** The results so far, short enough to stand beside a progress bar. */
export function reviewLabel({ game, review }: ReviewedGame, wording: Wording): string {
  const players = game.players.map(({ name }, seat) => {
    const { accuracy, mistakes } = summarise(game, review, seat);
    return accuracy === undefined ? [] : `${name.slice(0, 10)} ${wording.percent(accuracy)}, ${mistakes} wrong`;
  });
  return players.flat().join(' · ');
}
