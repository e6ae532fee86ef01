import { type Command, Option } from 'commander';
import { LANGUAGES } from '../../i18n/languages.ts';
import { bracketsOption, gameNumberOption } from '../game/commands.ts';
import {
  boardOption,
  coordinatesOption,
  encodingOption,
  jsonOption,
  leavesOption,
  lexiconOption,
  positiveNumber,
  seedOption,
  threadsOption,
  tilesOption,
  wholeNumber,
} from '../options.ts';

export function addReviewCommand(program: Command): void {
  const command = program
    .command('review')
    .description('judge each turn of some games against the best play')
    .argument('<file...>', 'GCG files or saved games, or folders of GCG files (- for standard input)')
    .option('--time <seconds>', 'how long to think for each turn, on average', positiveNumber(86_400), 1)
    .option('--rollouts <n>', 'fixed work in place of time', wholeNumber(1, 1e10))
    .addOption(new Option('--to <format>', 'write annotated GCG, or one HTML page').choices(['gcg', 'html']))
    .option('--out <folder>', 'with --to, write a file for each game here')
    .option('--player <name>', "make cards of this player's missed words (default: whoever played the computer)")
    .option('--no-cards', 'make no cards')
    .addOption(new Option('--language <code>', 'for reasons and exports').choices(LANGUAGES))
    .action(async (paths: string[]): Promise<void> => (await import('./review.ts')).review(paths, command.opts()));
  const options = [seedOption, threadsOption, lexiconOption, tilesOption, boardOption, leavesOption, coordinatesOption];
  for (const option of [gameNumberOption, encodingOption, bracketsOption, ...options, jsonOption])
    command.addOption(option());
}
