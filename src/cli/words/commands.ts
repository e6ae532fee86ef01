import { type Command, Option } from 'commander';
import {
  boardOption,
  columnOption,
  type CommonOptions,
  coordinatesOption,
  encodingOption,
  jsonOption,
  lexiconOption,
  tilesOption,
  wholeNumber,
} from '../options.ts';
import type { AddCommandOptions } from './add.ts';
import type { ImportOptions } from './import.ts';
import type { ScoreOptions } from './score.ts';
import type { WordsOptions } from './words.ts';

const wordLength = wholeNumber(0, 1000);

function withListOptions(command: Command): Command {
  return command.addOption(columnOption()).addOption(encodingOption());
}

function withLexicon(command: Command): Command {
  return withListOptions(command.addOption(lexiconOption()).addOption(tilesOption())).addOption(jsonOption());
}

export function addWordCommands(program: Command): void {
  withLexicon(program.command('words'))
    .description('find every word in a rack')
    .argument('[rack...]', 'tiles in either case, with ? for a blank; with none, racks are asked for one after another')
    .addOption(
      new Option('--sort <order>', 'the order of the words').choices(['score', 'length', 'alpha']).default('score'),
    )
    .option('--min <n>', 'the fewest tiles in a word', wordLength)
    .option('--max <n>', 'the most tiles in a word', wordLength)
    .option('--exact', 'only words that use the whole rack')
    .option('--pattern <pattern>', 'letters on the board, with ? for one tile from the rack and * for any number')
    .addOption(new Option('--all', 'search the whole list, with no rack').conflicts('exact'))
    .option('--group', 'put anagrams together under their alphagram')
    .option('--hooks', 'show the letters that can go before and after each word')
    .option('--define', 'show what each word means')
    .option('--compare <name|file>', 'search a second list too, and mark the words that are in only one')
    .addOption(new Option('--not-in <name|file>', 'only words that another list lacks').conflicts('compare'))
    .action(async (racks: string[], options: WordsOptions) => (await import('./words.ts')).runWords(racks, options));

  withLexicon(program.command('check'))
    .description('judge words: one verdict for them all')
    .argument('<word...>')
    .action(async (words: string[], options: CommonOptions) => (await import('./check.ts')).runCheck(words, options));

  withLexicon(program.command('score'))
    .description("add up a word's tiles")
    .argument('<word...>', 'with blanks in lower case')
    .option('--at <square>', 'count the premiums under it from there: 1A is across and A1 is down')
    .addOption(boardOption())
    .addOption(coordinatesOption())
    .action(async (words: string[], options: ScoreOptions) => (await import('./score.ts')).runScore(words, options));

  addLexiconCommands(program.command('lexicon').description('import, add, list, compare and remove word lists'));
}

function addLexiconCommands(lexicon: Command): void {
  withListOptions(lexicon.command('import'))
    .description('compile a word list or .kwg file, and keep it under a name')
    .argument('<file>', 'the list, or - for standard input')
    .argument('[name]', "the name to give to --lexicon (default: the file's)")
    .option('--name <name>', 'the same as the second argument')
    .option('--tiles <name|file>', 'the tile set that the list is for', 'english')
    .option('--verbose', 'show up to 1,000 of the entries that are not words, not 20')
    .addOption(jsonOption())
    .action(async (file: string, name: string | undefined, options: ImportOptions) =>
      (await import('./import.ts')).runImport(file, { ...options, name: options.name ?? name }),
    );

  lexicon
    .command('add')
    .description('download a free list, after showing its source and licence')
    .argument('<language>', 'french, german, dutch, catalan or polish')
    .option('-y, --yes', 'do not ask before downloading')
    .option('--from <file>', "use this .tgz of the list's package, and download nothing")
    .addOption(jsonOption())
    .action(async (language: string, options: AddCommandOptions) =>
      (await import('./add.ts')).runAdd(language, options),
    );

  lexicon
    .command('list')
    .description('show the lists that --lexicon can name')
    .addOption(jsonOption())
    .action(async (options: CommonOptions) => (await import('./lists.ts')).runList(options));

  withListOptions(lexicon.command('compare'))
    .description('show the words that are in only one of two lists')
    .argument('<first>', 'a name or a file')
    .argument('<second>', 'a name or a file')
    .addOption(tilesOption())
    .addOption(jsonOption())
    .action(async (first: string, second: string, options: CommonOptions) =>
      (await import('./lists.ts')).runCompare(first, second, options),
    );

  withListOptions(lexicon.command('export'))
    .description('write out the words of a list')
    .argument('<name>', 'a name or a file')
    .argument('[file]', 'a .kwg or a text file (default: standard output)')
    .addOption(tilesOption())
    .action(async (name: string, file: string | undefined, options: CommonOptions) =>
      (await import('./lists.ts')).runExport(name, file, options),
    );

  lexicon
    .command('remove')
    .description('delete an imported or added list')
    .argument('<name>')
    .addOption(jsonOption())
    .action(async (name: string, options: CommonOptions) => (await import('./remove.ts')).runRemove(name, options));
}
