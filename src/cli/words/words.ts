import { groupByAlphagram, hasWord, hooksOf, type Lexicon } from '../../lexicon/lexicon.ts';
import { type FindWordsOptions, matchWords, mergeMatches } from '../../lexicon/find-words.ts';
import { parsePattern } from '../../lexicon/pattern.ts';
import type { Sense } from '../../lexicon/senses.ts';
import { InputError } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { rackReadings } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';
import type { CommonOptions } from '../options.ts';
import { counted, formatJson, notice } from '../output.ts';
import { openBeside, openChosenLexicon } from '../open-lexicon.ts';
import { formatWords, type ShownWord, wordsAsJson } from './word-table.ts';

interface WordsOptions extends CommonOptions, FindWordsOptions {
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

const PAGE_WORDS = 20_000;
const MAX_GROUPED = 1_000_000;

export async function runWords(racks: readonly string[], options: WordsOptions): Promise<void> {
  const { min = 0, max = Infinity, all, compare, notIn } = options;
  if (min > max) throw new InputError('bad-usage', `--min ${min} is more than --max ${max}`);
  if (all && racks.length > 0) throw new InputError('bad-usage', '--all searches the whole list, so it takes no rack');
  const lexicon = await openChosenLexicon(options, options);
  // A bad pattern is refused before any rack is asked for.
  if (options.pattern) parsePattern(lexicon.tileSet, options.pattern);
  const main = await sourceOf(lexicon, options.lexicon ?? lexicon.name, options);
  const otherName = compare ?? notIn;
  const other =
    otherName === undefined
      ? undefined
      : await sourceOf(await openBeside(lexicon, otherName, options), otherName, options);
  const search = all ? { ...options, pattern: options.pattern || '*' } : options;

  const describe = async (word: ShownWord): Promise<ShownWord> => {
    const source = other && !hasWord(lexicon, word.tiles) ? other : main;
    const hooks = options.hooks ? hooksOf(source.lexicon, word.tiles) : undefined;
    return { ...word, hooks, senses: await source.define?.(word.tiles) };
  };
  const answer = async (rack: string): Promise<void> => {
    const words = find(lexicon, other?.lexicon, rack, search);
    await show(lexicon, options.group ? grouped(words) : words, describe, options);
    hintAtBrackets(lexicon.tileSet, rack);
  };
  if (racks.length === 0 && !all) return (await import('./prompt.ts')).askForRacks(lexicon, answer, options);
  for (const rack of all ? [''] : racks) await answer(rack);
}

/** Someone who types CHORRO may hold six tiles or four, and is shown the words of each. */
function hintAtBrackets(tileSet: TileSet, rack: string): void {
  const readings = rackReadings(tileSet, rack.trim());
  const tile = readings[0].find((held) => !readings.at(-1)!.includes(held));
  if (tile === undefined) return;
  const { label } = tileSet.tiles[tile];
  notice(
    `${label} was read both ways. Write [${label}] for the one tile, or ${Array.from(label).join(',')} for its letters.`,
  );
}

async function sourceOf(lexicon: Lexicon, nameOrFile: string, options: WordsOptions): Promise<Source> {
  if (!options.define) return { lexicon };
  const { defineWord, openOwnDefinitions } = await import('../../node/lexicon/data.ts');
  const own = openOwnDefinitions(nameOrFile, lexicon.tileSet, options);
  return { lexicon, define: (tiles) => defineWord(lexicon.tileSet, tiles, own) };
}

function find(main: Lexicon, other: Lexicon | undefined, rack: string, options: WordsOptions): ShownWord[] {
  if (!other) return matchWords(main, rack, options);
  const mark = (lexicon: Lexicon, rival: Lexicon): ShownWord[] =>
    matchWords(lexicon, rack, options).map((word) =>
      hasWord(rival, word.tiles) ? word : { ...word, onlyIn: lexicon.name },
    );
  const onlyIn = (lexicon: Lexicon, rival: Lexicon): ShownWord[] => mark(lexicon, rival).filter((word) => word.onlyIn);
  if (options.notIn !== undefined) return onlyIn(main, other);
  return mergeMatches([mark(main, other), onlyIn(other, main)], options.sort);
}

function grouped(words: readonly ShownWord[]): ShownWord[] {
  if (words.length > MAX_GROUPED) {
    const limit = counted(MAX_GROUPED, 'word');
    throw new InputError(
      'bad-usage',
      `--group has a limit of ${limit}: take one length at a time with --min and --max`,
    );
  }
  return groupByAlphagram(words).flatMap(({ alphagram, words: anagrams }) =>
    anagrams.map((word) => ({ ...word, alphagram })),
  );
}

/** Describes and prints a page at a time, because the text of millions of words does not fit in memory. */
async function show(
  { name, tileSet }: Lexicon,
  words: readonly ShownWord[],
  describe: (word: ShownWord) => Promise<ShownWord>,
  { json, hooks, define }: WordsOptions,
): Promise<void> {
  const { isTTY, columns } = process.stdout;
  if (json) await write('[');
  for (let start = 0; start < words.length; start += PAGE_WORDS) {
    const page = words.slice(start, start + PAGE_WORDS);
    if (hooks || define) for (const [index, word] of page.entries()) page[index] = await describe(word);
    if (json) await write((start > 0 ? ',' : '') + formatJson(wordsAsJson(tileSet, page)).slice(1, -1));
    else await write(`${formatWords(tileSet, page, isTTY ? columns : 0)}\n`);
  }
  if (json) await write(']\n');
  else if (words.length === 0 || isTTY) notice(`${counted(words.length, 'word')} in ${name}`);
}

function write(text: string): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write(text, resolve));
}
