import { type Command, Option } from 'commander';
import { MAX_ROUNDS } from '../../tournament/division.ts';
import {
  boardOption,
  coordinatesOption,
  encodingOption,
  jsonOption,
  lexiconOption,
  seedOption,
  tilesOption,
  wholeNumber,
} from '../options.ts';
import type { DuplicateOptions } from './duplicate.ts';
import type { PairOptions, StandingsOptions } from './results.ts';

function resultsCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument(
      '<file>',
      'a tsh .t file, or a CSV with the columns round,player1,score1,player2,score2; - is standard input',
    )
    .option('--division <name>', 'which division to take from a file that has several')
    .addOption(new Option('--spread-cap <n>', 'the most that one game counts for').argParser(wholeNumber(1, 9999)))
    .addOption(encodingOption())
    .addOption(jsonOption());
}

export function addClubCommands(program: Command): void {
  resultsCommand(program, 'standings', "print a tournament's table, by wins and then spread")
    .addOption(new Option('--round <n>', 'as it stood after this round').argParser(wholeNumber(0, MAX_ROUNDS)))
    .addOption(new Option('--to <format>', 'convert the results instead').choices(['t', 'csv']).conflicts('json'))
    .action(async (file: string, options: StandingsOptions) => (await import('./results.ts')).standings(file, options));

  resultsCommand(program, 'pair', "pair a tournament's next round")
    .addOption(
      new Option('--system <name>', 'how to pair')
        .choices(['swiss', 'king-of-the-hill', 'round-robin'])
        .default('swiss'),
    )
    .addOption(
      new Option('--rounds <n>', "how many the tournament has in all, which Gibson's rule needs").argParser(
        wholeNumber(1, MAX_ROUNDS),
      ),
    )
    .addOption(new Option('--prizes <n>', 'how many places are played for').argParser(wholeNumber(1, 100)).default(3))
    .action(async (file: string, options: PairOptions) => (await import('./results.ts')).pair(file, options));

  program
    .command('duplicate')
    .description('print the master game of a duplicate: each rack, and its top play')
    .addOption(seedOption())
    .addOption(new Option('--daily', "today's game, which is the same for everyone").conflicts('seed'))
    .addOption(lexiconOption())
    .addOption(tilesOption())
    .addOption(boardOption())
    .addOption(coordinatesOption())
    .addOption(jsonOption())
    .action(async (options: DuplicateOptions) => (await import('./duplicate.ts')).duplicate(options));
}
