import { type Command, Option } from 'commander';
import { wholeNumber } from '../options.ts';
import type { ExportOptions } from './export.ts';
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
    .option('--no-lists', 'do not offer the page the lists installed with `rackful lexicon`')
    .action(async (options: ServeOptions) => (await import('./serve.ts')).serve(options));

  program
    .command('export')
    .description('write the web app as files for any static host')
    .argument('<folder>', 'a new or empty folder, or an earlier export')
    .option('--no-lists', 'leave out the lists installed with `rackful lexicon`')
    .action(async (folder: string, options: ExportOptions) =>
      (await import('./export.ts')).exportSite(folder, options),
    );
}
