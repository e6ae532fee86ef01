#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { packageVersion } from '../node/package-files.ts';
import { InputError } from '../rules/errors.ts';
import { addEngineCommands } from './engine/commands.ts';
import { addGameCommands } from './game/commands.ts';
import { EXIT_BAD_INPUT, reportError } from './output.ts';
import { addServerCommands } from './server/commands.ts';
import { addStudyCommands } from './study/commands.ts';
import { addWordCommands } from './words/commands.ts';

// Each group only declares its commands and imports their code when one runs, so that a quick command starts quickly.
const program = new Command('rackful')
  .description('Find words, find plays and play Scrabble-style word games.')
  .version(packageVersion())
  .exitOverride();
addWordCommands(program);
addGameCommands(program);
addEngineCommands(program);
addStudyCommands(program);
addServerCommands(program);

// A reader such as `head` may stop listening; that is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});
process.stderr.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  else if (error instanceof InputError) reportError(error);
  else throw error;
}
