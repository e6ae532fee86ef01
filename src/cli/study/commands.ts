import type { Command } from 'commander';
import { addQuizCommands } from './quiz-commands.ts';
import { addReviewCommand } from './review-command.ts';

export function addStudyCommands(program: Command): void {
  addQuizCommands(program.command('quiz'));
  addReviewCommand(program);
}
