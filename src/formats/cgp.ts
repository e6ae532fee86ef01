import { type Board, EMPTY } from '../rules/board.ts';
import { atPlace, InputError, quote } from '../rules/errors.ts';
import { MAX_PLAYERS } from '../rules/game.ts';
import { getLayout, isBuiltInLayout, type Layout } from '../rules/layout.ts';
import { checkTiles, defaultPlayRules, MAX_BINGO_BONUS, type PlayRules, type Position } from '../rules/position.ts';
import { scanTiles } from '../rules/tile-scanner.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { getTileSet, isBuiltInTileSet } from '../rules/tile-sets.ts';
import { formatTile, formatTiles, parseRack } from '../rules/tile-text.ts';
import type { Tile } from '../rules/tiles.ts';

export interface CgpPosition extends Position {
  /** Operations that the position itself does not hold, such as `lex` and `lm`, by code. They are written back as they came. */
  readonly operations: Readonly<Record<string, string>>;
}

export interface CgpOptions {
  /** Used in place of the set that the text names. */
  readonly tileSet?: TileSet;
  /** Used when the text names no set. The default is English. */
  readonly defaultTileSet?: TileSet;
  /** Used in place of the board that the text names or that its size implies. */
  readonly layout?: Layout;
}

export const MAX_CGP_LENGTH = 10_000;
const MAX_SCORE = 1_000_000;

const RULE_CODES: readonly { code: string; rule: keyof PlayRules; least: number; most: number }[] = [
  { code: 'bb', rule: 'bingoBonus', least: 0, most: MAX_BINGO_BONUS },
  { code: 'etl', rule: 'exchangeMinimum', least: 1, most: 1000 },
  { code: 'mcnz', rule: 'scorelessLimit', least: 1, most: 1000 },
];

/** Reads `board racks scores zeros [operations]`. The scores and the count of zeros may be left off. */
export function parseCgp(text: string, options: CgpOptions = {}): CgpPosition {
  if (text.length > MAX_CGP_LENGTH) throw badCgp(`a position has at most ${MAX_CGP_LENGTH} characters`);
  const fields = text.trim().split(/\s+/);
  if (fields[0] === 'cgp') fields.shift();
  if (fields.length < 2) throw badCgp(`${quote(text.trim())} is not a position: it needs a board, then the racks`);
  const [boardField, rackField, ...rest] = fields;
  const scoreField = /^[-+]?\d/.test(rest[0] ?? '') ? rest.shift() : undefined;
  const zeroField = /^[-+]?\d/.test(rest[0] ?? '') ? rest.shift() : undefined;
  const { ld, bdn, ...operations } = parseOperations(rest.join(' '));

  const rows = boardField.split('/');
  const layout = options.layout ?? (bdn ? getLayout(bdn) : getLayout(rows.length === 21 ? 'super' : 'standard'));
  const tileSet = options.tileSet ?? (ld ? getTileSet(ld) : (options.defaultTileSet ?? getTileSet('english')));
  if (rows.length !== layout.size) {
    throw badCgp(`the position has ${rows.length} rows, but the ${layout.name} board has ${layout.size}`);
  }
  const squares = rows.flatMap((row, index) => atPlace(`row ${index + 1}`, () => parseRow(row, tileSet, layout.size)));

  const rackTexts = rackField.includes('/') ? rackField.split('/') : [rackField, ''];
  if (rackTexts.length > MAX_PLAYERS) throw badCgp(`a position has at most ${MAX_PLAYERS} racks`);
  const racks = rackTexts.map((rack, index) => atPlace(`rack ${index + 1}`, () => parseRack(tileSet, rack)));
  const scores =
    scoreField?.split('/').map((score) => parseNumber('a score', score, -MAX_SCORE, MAX_SCORE)) ?? racks.map(() => 0);
  if (scores.length !== racks.length) throw badCgp(`there are ${racks.length} racks but ${scores.length} scores`);

  const rules = { ...defaultPlayRules(tileSet) };
  for (const { code, rule, least, most } of RULE_CODES) {
    if (code in operations) rules[rule] = parseNumber(`the value of ${code}`, operations[code], least, most);
    delete operations[code];
  }
  const scorelessTurns = parseNumber('the count of scoreless turns', zeroField ?? '0', 0, 1000);
  const position = { board: { layout, tileSet, squares }, racks, scores, scorelessTurns, rules, operations };
  checkTiles(position);
  return position;
}

function parseRow(row: string, tileSet: TileSet, size: number): Tile[] {
  const squares: Tile[] = [];
  let gap = 0;
  const endGap = (): void => {
    if (squares.length + gap > 99) throw badCgp(`it has far more than ${size} squares`);
    for (; gap > 0; gap--) squares.push(EMPTY);
  };
  for (const token of scanTiles(tileSet, row, 'exact', '0123456789')) {
    if (typeof token === 'string') gap = gap * 10 + Number(token);
    else {
      endGap();
      squares.push(token);
    }
  }
  endGap();
  if (squares.length !== size) throw badCgp(`it has ${squares.length} squares, not ${size}`);
  return squares;
}

function parseOperations(text: string): Record<string, string> {
  const operations: [string, string][] = [];
  for (const operation of text.split(';').map((part) => part.trim())) {
    if (operation === '') continue;
    const match = /^-?([a-z][a-z0-9]*)(?: (.*))?$/.exec(operation);
    if (!match) throw badCgp(`${quote(operation)} is not an operation such as 'lex NWL23;'`);
    operations.push([match[1], match[2] ?? '']);
  }
  return Object.fromEntries(operations);
}

function parseNumber(what: string, text: string, least: number, most: number): number {
  const number = Number(text) + 0;
  if (!/^[-+]?\d+$/.test(text) || number < least || number > most) {
    throw badCgp(`${what} must be a whole number from ${least} to ${most}, not ${quote(text)}`);
  }
  return number;
}

function badCgp(reason: string): InputError {
  return new InputError('bad-cgp', reason, { reason });
}

/** Writes a position. Only what differs from the defaults is named, and a custom tile set or board is not. */
export function formatCgp(position: Position & Partial<CgpPosition>): string {
  const { board, racks, scores, scorelessTurns, rules } = position;
  const { tileSet, layout } = board;
  const operations: Record<string, string> = { ...position.operations };
  if (tileSet.name !== 'english' && isBuiltInTileSet(tileSet)) operations.ld = tileSet.name;
  if (layout.name !== 'standard' && isBuiltInLayout(layout)) operations.bdn = 'SuperCrosswordGame';
  for (const { code, rule } of RULE_CODES) {
    if (rules[rule] !== defaultPlayRules(tileSet)[rule]) operations[code] = String(rules[rule]);
  }
  return [
    formatRows(board),
    racks.map((rack) => formatTiles(tileSet, rack)).join('/'),
    scores.join('/'),
    scorelessTurns,
    ...Object.entries(operations).map(
      ([code, value]) => `${`${code} ${value}`.replace(/[\s;\p{Cc}]+/gu, ' ').trim()};`,
    ),
  ].join(' ');
}

function formatRows({ layout: { size }, tileSet, squares }: Board): string {
  const marks = squares.map((tile) => (tile === EMPTY ? '.' : formatTile(tileSet, tile)));
  const rows = Array.from({ length: size }, (_, row) => marks.slice(row * size, (row + 1) * size).join(''));
  return rows.join('/').replace(/\.+/g, (gap) => String(gap.length));
}
