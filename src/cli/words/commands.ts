import { Option } from 'commander';
import { type CliCommand, wholeNumber } from '../options.ts';

const wordLength = wholeNumber(0, 1000);

const LIST_OPTIONS = ['lexicon', 'tiles', 'column', 'encoding', 'json'] as const;

export function addWordCommands(program: CliCommand): void {
  program
    .command('words')
    .description('find every word in a rack')
    .addOptions(...LIST_OPTIONS)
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
    .lazyAction(async () => (await import('./words.ts')).runWords);

  program
    .command('check')
    .description('judge words: one verdict for them all')
    .addOptions(...LIST_OPTIONS)
    .argument('<word...>')
    .lazyAction(async () => (await import('./check.ts')).runCheck);

  program
    .command('score')
    .description("add up a word's tiles")
    .addOptions(...LIST_OPTIONS)
    .argument('<word...>', 'with blanks in lower case')
    .option('--at <square>', 'count the premiums under it from there: 1A is across and A1 is down')
    .addOptions('board', 'coordinates')
    .lazyAction(async () => (await import('./score.ts')).runScore);

  addLexiconCommands(program.command('lexicon').description('import, add, list, compare and remove word lists'));
}

function addLexiconCommands(lexicon: CliCommand): void {
  lexicon
    .command('import')
    .description('compile a word list or .kwg file, and keep it under a name')
    .argument('<file>', 'the list, or - for standard input')
    .argument('[name]', "the name to give to --lexicon (default: the file's)")
    .addOptions('column', 'encoding')
    .option('--name <name>', 'the same as the second argument')
    .option('--tiles <name|file>', 'the tile set that the list is for', 'english')
    .option('--verbose', 'show up to 1,000 of the entries that are not words, not 20')
    .addOptions('json')
    .lazyAction(async () => (await import('./import.ts')).runImport);

  lexicon
    .command('add')
    .description('download a free list, after showing its source and licence')
    .argument('<language>', 'french, german, dutch, catalan or polish')
    .option('-y, --yes', 'do not ask before downloading')
    .option('--from <file>', "use this .tgz of the list's package, and download nothing")
    .addOptions('json')
    .lazyAction(async () => (await import('./add.ts')).runAdd);

  lexicon
    .command('list')
    .description('show the lists that --lexicon can name')
    .addOptions('json')
    .lazyAction(async () => (await import('./lists.ts')).runList);

  lexicon
    .command('compare')
    .description('show the words that are in only one of two lists')
    .argument('<first>', 'a name or a file')
    .argument('<second>', 'a name or a file')
    .addOptions('column', 'encoding', 'tiles', 'json')
    .lazyAction(async () => (await import('./lists.ts')).runCompare);

  lexicon
    .command('export')
    .description('write out the words of a list')
    .argument('<name>', 'a name or a file')
    .argument('[file]', 'a .kwg or a text file (default: standard output)')
    .addOptions('column', 'encoding', 'tiles')
    .lazyAction(async () => (await import('./lists.ts')).runExport);

  lexicon
    .command('remove')
    .description('delete an imported or added list')
    .argument('<name>')
    .addOptions('json')
    .lazyAction(async () => (await import('./remove.ts')).runRemove);
}
