/** Users' own tile sets and boards, as text that can be typed or saved from a spreadsheet. See docs/languages.md. */
import { formatSquare, parseOrigin } from '../rules/coordinates.ts';
import { atPlace, errorMaker, printable, quote } from '../rules/errors.ts';
import { createLayout, type Layout, layoutRows, MAX_BOARD_SIZE } from '../rules/layout.ts';
import { createTileSet, type TileSet, type TileSetDefinition } from '../rules/tile-set.ts';
import { splitLines } from './text/lines.ts';
import { isTotalsLabel } from './word-list/cells.ts';

export const MAX_EQUIPMENT_BYTES = 64 * 1024;
const VERSION = '1';
const MAX_NAME_LENGTH = 60;

interface Row {
  readonly place: string;
  readonly cells: readonly string[];
}

interface Sheet {
  /** The `key: value` lines, in order. */
  readonly settings: readonly (Row & { readonly key: string })[];
  readonly rows: readonly Row[];
}

const badFile = errorMaker('bad-equipment');

export function checkSize(source: Uint8Array | string): void {
  if (source.length > MAX_EQUIPMENT_BYTES) throw badFile(`the limit is ${MAX_EQUIPMENT_BYTES / 1024} kB`);
}

function readSheet(source: string, keys: readonly string[]): Sheet {
  checkSize(source);
  const settings: (Row & { key: string })[] = [];
  const rows: Row[] = [];
  for (const [index, line] of splitLines(source).entries()) {
    const place = `line ${index + 1}`;
    const text = line
      .replace(/#.*|"/gsu, '')
      .replace(/[\s,;]+/g, ' ')
      .replace(/\bblank tiles?\b(?= \d)/i, '?')
      .trim();
    const [, word, value] = /^([a-z]+) ?: ?(.*)$/is.exec(text) ?? [];
    if (word === undefined) {
      // Spreadsheets may name their separator on the first line, and end a file with Ctrl-Z.
      if (!/^(?:sep=|\p{Cc}?)$/u.test(text)) rows.push({ place, cells: text.split(' ') });
      continue;
    }
    const key = word.toLowerCase();
    atPlace(place, () => {
      if (key === 'version' && value !== VERSION)
        throw badFile(`this release reads version ${VERSION}, not ${quote(value)}`);
      if (!['version', ...keys].includes(key)) throw badFile(`${quote(word)} is not a setting; use ${keys.join(', ')}`);
      if (key !== 'fold' && settings.some((other) => other.key === key)) throw badFile(`${key} is given twice`);
    });
    settings.push({ place, key, cells: value.split(' ') });
  }
  return { settings, rows };
}

function cleanName(name: string): string {
  return (
    printable(name)
      .replace(/[\s#",;]+/g, ' ')
      .slice(0, MAX_NAME_LENGTH)
      .trim() || 'custom'
  );
}

function nameIn({ settings }: Sheet, fallback: string): string {
  return cleanName(settings.find(({ key }) => key === 'name')?.cells.join(' ') || fallback);
}

const COLUMNS = [/^(?:tile|letter)s?$/i, /^(?:count|number|quantity)$/i, /^(?:value|points|score)$/i, /^lower/i];

/** What people write for the blank. */
const BLANK =
  /^[([]?(?:[?*_]|blanks?|blanko|blancs?|blanco|blanka|jokers?|wild|wildcards?|comod[ií]n(?:es)?|escarràs)[)\]]?$/iu;
/** No language has a tile this long, so one that is worth nothing is likely to be another name for the blank. */
const NAME_LENGTH = 4;

/** The rows with their cells in our order. A row of headings may give another, and what stands above it is a title. */
function underHeadings(rows: readonly Row[]): readonly Row[] {
  const orderOf = ({ cells }: Row): number[] => COLUMNS.map((name) => cells.findIndex((cell) => name.test(cell)));
  const heading = rows.findIndex((row) => !orderOf(row).slice(0, 3).includes(-1));
  if (heading < 0) return rows;
  const order = orderOf(rows[heading]);
  const above = rows
    .slice(0, heading)
    .filter(({ cells }) => cells.length === 3 && /^\d+ \d+$/.test(cells.slice(1).join(' ')));
  const below = rows.slice(heading + 1).map(({ place, cells }) => ({
    place,
    cells: order.flatMap((column) => (column in cells ? [cells[column]] : [])),
  }));
  return [...above, ...below];
}

/** A label typed in lower case means its capital. Georgian has capitals in Unicode but not in use, and ß has two. */
function capitalised(label: string): string {
  const upper = label.toUpperCase();
  return upper.length === label.length && !/\p{Script=Georgian}/u.test(label) ? upper : label;
}

function readLetter(cells: readonly string[]): TileSetDefinition['letters'][number] {
  const [written = '', count = '', value = '', lower] = cells;
  const label = !lower && BLANK.test(written.normalize('NFC')) ? '?' : written;
  if (cells.length > 4 || ![count, value].every((cell) => /^\d{1,9}(?:\.0+)?$/.test(cell))) {
    throw badFile(`${quote(cells.join(' '))} is not a tile, its count and its value, such as 'A 9 1'`);
  }
  const letter = { label: lower ? label : capitalised(label), lower, count: Number(count), value: Number(value) };
  if (label === '?' && letter.value !== 0) throw badFile('a blank is worth 0');
  if (label.length >= NAME_LENGTH && letter.value === 0 && !lower) {
    throw badFile(`${quote(label)} is worth 0: write ? if it is the blank, or add its lower case if it is a tile`);
  }
  return letter;
}

/** Reads a tile set. `name` serves if the file gives none. */
export function parseTileSet(source: string, name = 'custom'): TileSet {
  const sheet = readSheet(source, ['name', 'direction', 'fold']);
  const folds: Record<string, string> = {};
  let direction: 'ltr' | 'rtl' = 'ltr';
  for (const { key, place, cells } of sheet.settings) {
    const [first, spelling = ''] = cells;
    if (key === 'direction') {
      if (!/^(?:ltr|rtl)$/i.test(first)) throw badFile(`${place}: the direction is ltr or rtl`);
      direction = first.toLowerCase() === 'rtl' ? 'rtl' : 'ltr';
    } else if (key === 'fold') {
      if (first === '' || cells.length > 2) throw badFile(`${place}: a fold is written as in 'fold: ÉÈ E'`);
      for (const character of first.normalize('NFC')) folds[character] = spelling.normalize('NFC');
    }
  }
  let blanks: number | undefined;
  const letters: TileSetDefinition['letters'][number][] = [];
  // A spreadsheet's row of sums would otherwise pass for a tile of several letters.
  const rows = sheet.rows.filter(({ cells }) => !isTotalsLabel(cells[0]));
  for (const { place, cells } of underHeadings(rows)) {
    atPlace(place, () => {
      const letter = readLetter(cells);
      if (letter.label !== '?') {
        letters.push(letter);
        // Trying the set so far puts the blame for a bad or repeated tile on its own line.
        createTileSet({ name, blanks: letters.some(({ count }) => count > 0) ? 0 : 1, letters });
      } else if (blanks === undefined) blanks = letter.count;
      else throw badFile('the blank is listed twice');
    });
  }
  return createTileSet({ name: nameIn(sheet, name), blanks: blanks ?? 0, letters, direction, folds });
}

export function formatTileSet({ name, tiles, direction, folds }: TileSet): string {
  const rows = tiles.map(({ label, lower, count, value }) => {
    const usual =
      capitalised(label) === label &&
      lower === label.toLowerCase() &&
      (label === '?' || !(BLANK.test(label) || (value === 0 && label.length >= NAME_LENGTH)));
    return `${label} ${count} ${value}${usual ? '' : ` ${lower}`}`;
  });
  return [
    `version: ${VERSION}`,
    `name: ${cleanName(name)}`,
    ...(direction === 'rtl' ? ['direction: rtl'] : []),
    ...Object.entries(folds).map(([character, spelling]) => `fold: ${character} ${spelling}`.trim()),
    '# tile count value',
    ...rows,
    '',
  ].join('\n');
}

/** Reads a board. `name` serves if the file gives none. */
export function parseLayout(source: string, name = 'custom'): Layout {
  const sheet = readSheet(source, ['name', 'start']);
  const rows = sheet.rows.map(({ cells }) => cells.join(''));
  const start = sheet.settings.find(({ key }) => key === 'start');
  const size = Math.min(rows.length, MAX_BOARD_SIZE);
  const origin = start && atPlace(start.place, () => parseOrigin(start.cells.join(''), size));
  return createLayout(nameIn(sheet, name), rows, origin && { row: origin.row, column: origin.column });
}

export function formatLayout(layout: Layout): string {
  const settings = [`version: ${VERSION}`, `name: ${cleanName(layout.name)}`, `start: ${formatSquare(layout.start)}`];
  return [...settings, ...layoutRows(layout), ''].join('\n');
}
