import { type Command, Option } from 'commander';
import { wholeNumber } from '../options.ts';
import type { ServeOptions } from './serve.ts';

export function addServerCommands(program: Command): void {
  program
    .command('serve')
    .description('serve the web app')
    .addOption(
      new Option('--port <n>', 'the port; 0 takes any free one')
        .env('PORT')
        .default(8080)
        .argParser(wholeNumber(0, 65_535)),
    )
    .addOption(
      new Option('--host <address>', 'listen on this address only, such as 127.0.0.1 (default: all)').env(
        'RACKFUL_HOST',
      ),
    )
    .action(async (options: ServeOptions) => (await import('./serve.ts')).serve(options));
}
