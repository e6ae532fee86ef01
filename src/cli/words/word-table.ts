import { wordFormatter, type WordMatch } from '../../lexicon/find-words.ts';
import type { Hooks } from '../../lexicon/lexicon.ts';
import type { Sense } from '../../lexicon/senses.ts';
import { printable } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import type { Tile } from '../../rules/tiles.ts';
import { formatTable } from '../output.ts';

export interface ShownWord extends WordMatch {
  readonly alphagram?: readonly Tile[];
  readonly hooks?: Hooks;
  readonly senses?: readonly Sense[];
  /** The name of the list that has the word, when the other does not. */
  readonly onlyIn?: string;
}

type Column = readonly [align: 'l' | 'r', cell: (word: ShownWord, index: number) => string | number];

const GUTTER = '    ';
/** Fewer words than this fit on any screen in one column. */
const LONG_LIST = 20;

export function wordsAsJson(tileSet: TileSet, words: readonly ShownWord[]): object[] {
  const format = wordFormatter(tileSet);
  const labels = (tiles: readonly Tile[]): string[] => tiles.map((tile) => tileSet.tiles[tile].label);
  return words.map(({ tiles, score, alphagram, hooks, senses, onlyIn }) => ({
    word: format(tiles),
    score,
    alphagram: alphagram && format(alphagram),
    hooks: hooks && { front: labels(hooks.front), back: labels(hooks.back) },
    senses,
    onlyIn,
  }));
}

/** A line for each word. Given the `width` of a screen, a long list of bare words is set in columns. */
export function formatWords(tileSet: TileSet, words: readonly ShownWord[], width = 0): string {
  const columns = columnsFor(tileSet, words);
  const rows = words.map((word, index) => columns.map(([, cell]) => cell(word, index)));
  const table = formatTable(rows, columns.map(([align]) => align).join(''));
  return columns.length === 2 && words.length > LONG_LIST && width > 0 ? inColumns(table.split('\n'), width) : table;
}

function columnsFor(tileSet: TileSet, words: readonly ShownWord[]): Column[] {
  const format = wordFormatter(tileSet);
  // Word lists print hooks in lower case, which sets them off from the word.
  const hooks = (tiles: readonly Tile[] = []): string =>
    tiles
      .map((tile) => tileSet.tiles[tile].lower)
      .map((lower) => (lower.length > 1 ? `[${lower}]` : lower))
      .join('');
  const columnIf = (field: keyof ShownWord, column: Column): Column[] =>
    words.some((word) => word[field]) ? [column] : [];
  return [
    ...columnIf('alphagram', [
      'l',
      ({ alphagram = [] }, index) => (alphagram === words[index - 1]?.alphagram ? '' : format(alphagram)),
    ]),
    ...columnIf('hooks', ['r', (word) => hooks(word.hooks?.front)]),
    ['l', ({ tiles }) => format(tiles)],
    ...columnIf('hooks', ['l', (word) => hooks(word.hooks?.back)]),
    ['r', ({ score }) => score],
    ...columnIf('onlyIn', ['l', ({ onlyIn }) => (onlyIn ? `only in ${printable(onlyIn)}` : '')]),
    ...columnIf('senses', ['l', ({ senses = [] }) => printable(senses.map(formatSense).join(' / '))]),
  ];
}

function formatSense({ text, partOfSpeech, lemma, inflections }: Sense): string {
  const grammar = [partOfSpeech, lemma && `from ${lemma}`, inflections].filter(Boolean).join(', ');
  return grammar ? `(${grammar}) ${text}` : text;
}

/** Lines of equal length, set down one column and then the next. */
function inColumns(lines: readonly string[], width: number): string {
  const across = Math.max(1, Math.floor((width + GUTTER.length) / (lines[0].length + GUTTER.length)));
  const down = Math.ceil(lines.length / across);
  const row = (first: number): string[] =>
    Array.from({ length: across }, (_, column) => lines[first + column * down]).filter(Boolean);
  return Array.from({ length: down }, (_, first) => row(first).join(GUTTER)).join('\n');
}
