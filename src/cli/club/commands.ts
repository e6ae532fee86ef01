import { Option } from 'commander';
import { MAX_ROUNDS } from '../../tournament/division.ts';
import { type CliCommand, wholeNumber } from '../options.ts';

function resultsCommand(program: CliCommand, name: string, description: string): CliCommand {
  return program
    .command(name)
    .description(description)
    .argument(
      '<file>',
      'a tsh .t file, or a CSV with the columns round,player1,score1,player2,score2; - is standard input',
    )
    .option('--division <name>', 'which division to take from a file that has several')
    .addOption(new Option('--spread-cap <n>', 'the most that one game counts for').argParser(wholeNumber(1, 9999)))
    .addOptions('encoding', 'json');
}

export function addClubCommands(program: CliCommand): void {
  resultsCommand(program, 'standings', "print a tournament's table, by wins and then spread")
    .addOption(new Option('--round <n>', 'as it stood after this round').argParser(wholeNumber(0, MAX_ROUNDS)))
    .addOption(new Option('--to <format>', 'convert the results instead').choices(['t', 'csv']).conflicts('json'))
    .lazyAction(async () => (await import('./results.ts')).standings);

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
    .lazyAction(async () => (await import('./results.ts')).pair);

  program
    .command('duplicate')
    .description('print the master game of a duplicate: each rack, and its top play')
    .addOptions('seed')
    .addOption(new Option('--daily', "today's game, which is the same for everyone").conflicts('seed'))
    .addOptions('lexicon', 'tiles', 'board', 'coordinates', 'json')
    .lazyAction(async () => (await import('./duplicate.ts')).duplicate);
}
