import type { Command } from 'commander';

export function addWordCommands(_program: Command): void {}
