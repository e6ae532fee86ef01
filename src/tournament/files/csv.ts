/** Results as a table with a row for each game. docs/formats.md describes it. */
import { cellsOfLine, commonestDelimiter, formatRows, namedCells, parseRows, type Row } from '../../formats/csv.ts';
import { splitLines } from '../../formats/text/lines.ts';
import { atPlace, InputError, printable } from '../../rules/errors.ts';
import { sameData } from '../../rules/same-data.ts';
import {
  type Bye,
  BYE_SPREAD,
  type Division,
  EMPTY_DIVISION,
  nameKey,
  type Pairing,
  type Player,
} from '../division.ts';
import { cardsOf } from '../standings.ts';
import { checkRoundNumber, contradiction, parseScore, wholeNumberOf } from './values.ts';

const COLUMNS = ['round', 'player1', 'score1', 'player2', 'score2'];
const WITHDRAWN = 'withdrawn';
const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z/0]+[!?])$/;
/** A title and a few remarks may stand above the names of the columns. */
const HEADING_WITHIN = 20;
/** The interface's other languages, for the names of the columns. */
const SYNONYMS: readonly [RegExp, string][] = [
  [/^(?:ronda|ronde|tour|runde|rd)$/, 'round'],
  [/^(?:jugador|joueur|spieler)(?=[12]$)/, 'player'],
  [/^(?:puntos|points|punkte)(?=[12]$)/, 'score'],
];

function columnName(cell: string): string {
  const name = cell.toLowerCase().replace(/[^a-z\d]/g, '');
  return SYNONYMS.reduce((text, [synonym, ours]) => text.replace(synonym, ours), name);
}

const headingOf = (line: string): string[] => cellsOfLine(line, commonestDelimiter([line])).map(columnName);

function findHeading(lines: readonly string[]): number {
  const known = (line: string): number => headingOf(line).filter((name) => COLUMNS.includes(name)).length;
  return lines.slice(0, HEADING_WITHIN).findIndex((line) => known(line) >= 3);
}

export const hasResultsHeading = (text: string): boolean => findHeading(splitLines(text)) >= 0;

class DivisionReader {
  private readonly players = new Map<string, Player>();
  private readonly rounds: { pairings: Pairing[]; byes: Bye[] }[] = [];
  /** What each player did in each round, and the line that says so. */
  private readonly seen = new Map<string, { line: number; facts: unknown }>();

  read(cells: Readonly<Record<string, string | undefined>>, line: number): void {
    const { round = '', player1 = '', score1 = '', player2 = '', score2 = '', note = '', rating = '' } = cells;
    const sides = [
      { name: player1, score: score1 },
      { name: player2, score: score2 },
    ];
    const present = sides.filter(({ name }) => name !== '' && !/^(?:[([]?bye[)\]]?|-+)$/i.test(name));
    if (present.some(({ name }) => SPREADSHEET_ERROR.test(name))) badColumns('has an error in place of a name');
    if (present.length === 0) {
      if (round !== '' && score1 + score2 !== '') throw new InputError('no-player-named', 'the row names no player');
      return;
    }
    const players = present.map(({ name }) => this.player(name));
    if (round + score1 + score2 + player2 === '') {
      const withdrawn = players[0].withdrawn || note.toLowerCase() === WITHDRAWN;
      this.players.set(nameKey(players[0].name), {
        ...players[0],
        withdrawn,
        rating: Math.max(0, Math.round(Number(rating)) || 0),
      });
      return;
    }
    const number = checkRoundNumber(
      Math.max(0, wholeNumberOf(round.replace(/^\p{L}[\p{L}. ]*/u, ''))) || Number.NaN,
      round,
    );
    const scores = present.map(({ score }) => (score === '' ? undefined : parseScore(score)));
    while (this.rounds.length < number) this.rounds.push({ pairings: [], byes: [] });
    if (players.length === 2) return this.game(number, players, scores, line);
    const other = sides[1 - sides.indexOf(present[0])];
    const against = parseScore(other.score || '0');
    if (against !== 0 && other.name === '')
      contradiction(players[0].name, number, 'has an opponent with a score but no name');
    const spread = (scores[0] ?? BYE_SPREAD) - against;
    if (this.isNew(number, players[0], spread, line))
      this.rounds[number - 1].byes.push({ player: players[0].id, spread });
  }

  division(name: string): Division {
    return { ...EMPTY_DIVISION, name, players: [...this.players.values()], rounds: this.rounds };
  }

  private game(
    round: number,
    [a, b]: readonly Player[],
    [own, other]: readonly (number | undefined)[],
    line: number,
  ): void {
    if (a.id === b.id) contradiction(a.name, round, 'is on both sides');
    if ((own === undefined) !== (other === undefined))
      contradiction((own === undefined ? a : b).name, round, 'has no score, but their opponent has one');
    const news = [this.isNew(round, a, [b.id, own, other], line), this.isNew(round, b, [a.id, other, own], line)];
    if (!news.includes(true)) return;
    const { pairings } = this.rounds[round - 1];
    const table = pairings.length + 1;
    const result = own === undefined || other === undefined ? null : { scores: [own, other] as const };
    pairings.push({ id: `${round}.${table}`, table, players: [a.id, b.id], result });
  }

  /** A game may be listed again, as it is when each player has a row, so long as the rows agree. */
  private isNew(round: number, { id, name }: Player, facts: unknown, line: number): boolean {
    const earlier = this.seen.get(`${round} ${id}`);
    if (!earlier) this.seen.set(`${round} ${id}`, { line, facts });
    else if (!sameData(earlier.facts, facts))
      contradiction(name, round, `already has another game or score, on line ${earlier.line}`);
    return !earlier;
  }

  private player(text: string): Player {
    const name = printable(text).normalize('NFC').replace(/\s+/g, ' ');
    const player = this.players.get(nameKey(name)) ?? {
      id: String(this.players.size + 1),
      name,
      rating: 0,
      withdrawn: false,
    };
    this.players.set(nameKey(name), player);
    return player;
  }
}

/** A row may start with `#` too, as a spreadsheet's error does. */
const isComment = (line: string): boolean =>
  /^sep=.$/.test(line) || (line.startsWith('#') && headingOf(line).length < COLUMNS.length);

/** With no heading, the columns are taken in their usual order. A column named `division` splits the rows. */
export function parseResultsCsv(text: string): Division[] {
  const lines = splitLines(text).map((line) => (isComment(line) ? '' : line));
  const heading = findHeading(lines);
  const columns = heading < 0 ? COLUMNS : headingOf(lines[heading]);
  const missing = COLUMNS.find(
    (name) => columns.indexOf(name) < 0 || columns.indexOf(name) < columns.lastIndexOf(name),
  );
  if (missing) atPlace(`line ${heading + 1}`, () => badColumns(`needs one column named ${missing}`));
  const delimiter = commonestDelimiter(heading < 0 ? lines : [lines[heading]]);
  const readers = new Map<string, DivisionReader>();
  const readRow = (row: Row): void => {
    if (sameData(row.cells.map(columnName), columns)) return;
    if (row.cells.slice(columns.length).some(Boolean))
      badColumns('has too many cells: put a name with a comma in quotation marks');
    if (heading < 0 && row.cells.length < 3) badColumns('has too few cells');
    const cells = namedCells(columns, row);
    const name = printable(cells.division ?? '');
    const reader = readers.get(name) ?? new DivisionReader();
    readers.set(name, reader);
    reader.read(cells, row.line);
  };
  for (const row of parseRows(lines, heading + 1, delimiter)) atPlace(`line ${row.line}`, () => readRow(row));
  return [...readers].map(([name, reader]) => reader.division(name));
}

function badColumns(reason: string): never {
  throw new InputError('bad-results-row', `the row ${reason} (the columns are ${COLUMNS.join(', ')})`);
}

/** A forfeit is written as a bye for each player. Someone who has withdrawn or has yet to play gets a row with no round. */
export function formatResultsCsv(divisions: readonly Division[]): string {
  const rows = divisions.flatMap((division) => {
    const names = new Map(division.players.map(({ id, name }) => [id, name]));
    const cards = cardsOf(division);
    const games = division.rounds.flatMap(({ pairings, byes }, index) => {
      const forfeits = pairings.flatMap(({ players, result }) =>
        result && 'absent' in result
          ? players.map((player) => ({
              player,
              spread: result.absent.includes(player) ? -result.spread : result.spread,
            }))
          : [],
      );
      const played = pairings.flatMap(({ players: [a, b], result }) =>
        result && 'absent' in result ? [] : [[names.get(a), result?.scores[0], names.get(b), result?.scores[1]]],
      );
      const unplayed = [...forfeits, ...byes].map(({ player, spread }) => [names.get(player), spread, '', '']);
      return [...played, ...unplayed].map((cells) => [index + 1, ...cells, '', '']);
    });
    const entries = division.players
      .filter(({ id, withdrawn }) => withdrawn || !cards.get(id)?.length)
      .map(({ name, rating, withdrawn }) => ['', name, '', '', '', withdrawn ? WITHDRAWN : '', rating || '']);
    return [...games, ...entries].map((cells) => [...cells, divisions.length > 1 ? division.name : '']);
  });
  const heading = [...COLUMNS, 'note', 'rating', 'division'];
  const isUsed = (_: unknown, column: number): boolean => column < COLUMNS.length || rows.some((row) => row[column]);
  const kept = heading.map(isUsed);
  // The mark at the start tells Excel that this is UTF-8.
  return `\ufeff${formatRows(
    [heading, ...rows].map((row) => row.filter((_, column) => kept[column]).map((cell) => cell ?? '')),
    ',',
    '\r\n',
  )}`;
}
