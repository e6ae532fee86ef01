import type { Command } from 'commander';
import { addQuizCommands } from './quiz-commands.ts';

export function addStudyCommands(program: Command): void {
  addQuizCommands(program.command('quiz'));
}
