import { type AnagramGroup, groupByAlphagram } from '../../lexicon/anagrams.ts';
import { type FindWordsOptions, matchWords, mergeMatches } from '../../lexicon/find-words.ts';
import { hooksOf } from '../../lexicon/hooks.ts';
import { hasWord, type Lexicon } from '../../lexicon/lexicon.ts';
import { parsePattern } from '../../lexicon/pattern.ts';
import type { Sense } from '../../lexicon/senses.ts';
import { InputError } from '../../rules/errors.ts';
import { scanTiles } from '../../rules/tile-scanner.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { formatTile, parseRack } from '../../rules/tile-text.ts';
import { letterOf, type Tile } from '../../rules/tiles.ts';
import type { CommonOptions } from '../options.ts';
import { notice, print, printJson } from '../output.ts';
import { counted } from './counted.ts';
import { openBeside, openChosenLexicon } from './open.ts';
import { formatWords, type ShownWord, wordsAsJson } from './word-table.ts';

export interface WordsOptions extends CommonOptions, FindWordsOptions {
  readonly all?: boolean;
  readonly group?: boolean;
  readonly hooks?: boolean;
  readonly define?: boolean;
  readonly compare?: string;
  readonly notIn?: string;
}

/** A list to search, with the means to define its words if that was asked for. */
interface Source {
  readonly lexicon: Lexicon;
  readonly define?: (tiles: readonly Tile[]) => Promise<readonly Sense[]>;
}

export async function runWords(racks: readonly string[], options: WordsOptions): Promise<void> {
  const { min = 0, max = Infinity, all, compare, notIn } = options;
  if (min > max) throw new InputError('bad-usage', `--min ${min} is more than --max ${max}`);
  if (all && racks.length > 0) throw new InputError('bad-usage', '--all searches the whole list, so it takes no rack');
  const lexicon = await openChosenLexicon(options);
  // A bad pattern is refused before any rack is asked for.
  if (options.pattern) parsePattern(lexicon.tileSet, options.pattern);
  const main = await sourceOf(lexicon, options.lexicon ?? lexicon.name, options);
  const otherName = compare ?? notIn;
  const other =
    otherName === undefined ? undefined : await sourceOf(await openBeside(lexicon, otherName), otherName, options);
  const search = all ? { ...options, pattern: options.pattern || '*' } : options;

  const answer = async (rack: string): Promise<void> => {
    show(lexicon, await find(main, other, rack, search), options);
    hintAtBrackets(lexicon.tileSet, rack);
  };
  if (racks.length === 0 && !all) return (await import('./prompt.ts')).askForRacks(lexicon, answer, options);
  for (const rack of all ? [''] : racks) await answer(rack);
}

/** Someone who types CHORRO may hold six tiles or four, and the rack is read as six. */
function hintAtBrackets(tileSet: TileSet, rack: string): void {
  if (rack.includes('[')) return;
  const held = parseRack(tileSet, rack.trim());
  const spelled = scanTiles(tileSet, rack.trim(), 'spelling', '? ,\t').filter((token) => typeof token === 'number');
  const joined = [...new Set(spelled.map(letterOf))].filter((tile) => !held.includes(tile));
  if (joined.length === 0) return;
  const tiles = joined.map((tile) => formatTile(tileSet, tile)).join(', ');
  notice(`Each letter was read as a tile of its own. For a tile of several letters, write ${tiles}.`);
}

async function sourceOf(lexicon: Lexicon, nameOrFile: string, { define }: WordsOptions): Promise<Source> {
  if (!define) return { lexicon };
  const { defineWord, openOwnDefinitions } = await import('../../node/lexicon-data.ts');
  const own = openOwnDefinitions(nameOrFile, lexicon.tileSet);
  return { lexicon, define: (tiles) => defineWord(lexicon.tileSet, tiles, own) };
}

async function find(
  main: Source,
  other: Source | undefined,
  rack: string,
  options: WordsOptions,
): Promise<ShownWord[]> {
  const matchesIn = (source: Source): ShownWord[] => matchWords(source.lexicon, rack, options);
  if (!other) return describe(main, matchesIn(main), options);
  const mark = (source: Source, rival: Source): ShownWord[] =>
    matchesIn(source).map((word) =>
      hasWord(rival.lexicon, word.tiles) ? word : { ...word, onlyIn: source.lexicon.name },
    );
  const onlyIn = (source: Source, rival: Source): ShownWord[] => mark(source, rival).filter((word) => word.onlyIn);
  if (options.notIn !== undefined) return describe(main, onlyIn(main, other), options);
  const lists = [await describe(main, mark(main, other), options), await describe(other, onlyIn(other, main), options)];
  return mergeMatches(lists, options.sort);
}

async function describe(
  { lexicon, define }: Source,
  words: ShownWord[],
  { hooks }: WordsOptions,
): Promise<ShownWord[]> {
  if (!hooks && !define) return words;
  const described: ShownWord[] = [];
  for (const word of words) {
    const senses = define && (await define(word.tiles));
    described.push({ ...word, hooks: hooks ? hooksOf(lexicon, word.tiles) : undefined, senses });
  }
  return described;
}

function show({ name, tileSet }: Lexicon, words: ShownWord[], { group, json }: WordsOptions): void {
  const labelled = ({ alphagram, words: anagrams }: AnagramGroup<ShownWord>): ShownWord[] =>
    anagrams.map((word) => ({ ...word, alphagram }));
  const shown = group ? groupByAlphagram(words).flatMap(labelled) : words;
  if (json) return printJson(wordsAsJson(tileSet, shown));
  if (shown.length > 0) print(formatWords(tileSet, shown, process.stdout.isTTY ? process.stdout.columns : 0));
  if (shown.length === 0 || process.stdout.isTTY) notice(`${counted(shown.length, 'word')} in ${name}`);
}
