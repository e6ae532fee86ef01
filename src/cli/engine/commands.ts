import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Shard } from '../../engine/crew.ts';
import {
  boardOption,
  coordinatesOption,
  jsonOption,
  leavesOption,
  lexiconOption,
  seedOption,
  threadsOption,
  tilesOption,
  wholeNumber,
} from '../options.ts';

function parseShard(text: string): Shard {
  const [index, count] = (/^(\d{1,4})\/(\d{1,4})$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Give a part and a number of parts, such as 2/4.');
}

const shardOption = (): Option => new Option('--shard <i/n>', 'do only this part of the work').argParser(parseShard);
const fileOption = (): Option => new Option('--file <file>', 'positions, one to a line (- for standard input)');

function engineCommand(program: Command, name: string, description: string, ...options: Option[]): Command {
  const command = program.command(name).description(description);
  for (const option of [...options, lexiconOption(), tilesOption(), boardOption(), jsonOption()])
    command.addOption(option);
  return command;
}

export function addEngineCommands(program: Command): void {
  const moves = engineCommand(
    program,
    'moves',
    'list the legal moves in a position',
    fileOption(),
    leavesOption(),
    coordinatesOption(),
  )
    .argument('[position...]', 'a position in CGP')
    .option('--top <n>', 'how many moves to list', wholeNumber(0, Number.MAX_SAFE_INTEGER), 15)
    .addOption(
      new Option('--sort <order>', 'equity is the score plus the value of the tiles kept')
        .choices(['equity', 'score'])
        .default('equity'),
    )
    .action(async (words: string[]): Promise<void> => (await import('./moves.ts')).moves(words, moves.opts()));

  const train = engineCommand(
    program,
    'train',
    'learn leave values by self-play',
    seedOption(),
    threadsOption(),
    shardOption(),
  )
    .option('--games <n>', 'how many games to learn from', wholeNumber(1, 1e9), 20_000)
    .option('--out <file>', 'write here (KLV2 if it ends in .klv2) instead of keeping the values for this list')
    .addOption(new Option('--merge <shards...>', 'finish from the files that --shard wrote').conflicts('shard'))
    .action(async (): Promise<void> => (await import('./train.ts')).train(train.opts()));

  const bench = engineCommand(
    program,
    'bench',
    'time the engine on fixed work',
    leavesOption(),
    seedOption(),
    fileOption(),
  )
    .addOption(threadsOption().hideHelp())
    .option('--games <n>', 'games of self-play; the other work is in proportion', wholeNumber(1, 1e6), 2000)
    .action(async (): Promise<void> => (await import('./bench.ts')).bench(bench.opts()));
}
