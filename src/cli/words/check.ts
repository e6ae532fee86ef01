import { judgeWords } from '../../lexicon/judge.ts';
import { InputError, printable } from '../../rules/errors.ts';
import type { CommonOptions } from '../options.ts';
import { EXIT_NO, print, printJson } from '../output.ts';
import { openChosenLexicon } from '../open-lexicon.ts';

export async function runCheck(texts: readonly string[], options: CommonOptions): Promise<void> {
  const lexicon = await openChosenLexicon(options, options);
  const typed = texts.flatMap((text) => text.split(/[\s,]+/).filter(Boolean));
  if (typed.length === 0) throw new InputError('bad-usage', 'give at least one word to judge');
  const { valid, words } = judgeWords(lexicon, typed);
  if (!valid) process.exitCode = EXIT_NO;
  if (options.json) return printJson({ valid });
  print(`${valid ? 'Valid' : 'Not valid'} in ${printable(lexicon.name)}: ${words.join(', ')}`);
}
