import { hasWord } from '../../lexicon/lexicon.ts';
import { InputError, printable } from '../../rules/errors.ts';
import { parseWord, spellWord } from '../../rules/tile-text.ts';
import type { CommonOptions } from '../options.ts';
import { EXIT_NO, print, printJson } from '../output.ts';
import { openChosenLexicon } from './open.ts';

/** A judge does not say which word failed: that would tell the players more than a challenge earns. */
export async function runCheck(texts: readonly string[], options: CommonOptions): Promise<void> {
  const lexicon = await openChosenLexicon(options);
  const { name, tileSet } = lexicon;
  const words = texts.flatMap((text) => text.split(/[\s,]+/).filter(Boolean)).map((text) => parseWord(tileSet, text));
  if (words.length === 0) throw new InputError('bad-usage', 'give at least one word to judge');
  const valid = words.every((tiles) => hasWord(lexicon, tiles));
  if (!valid) process.exitCode = EXIT_NO;
  if (options.json) return printJson({ valid });
  const play = words.map((tiles) => spellWord(tileSet, tiles)).join(', ');
  print(`${valid ? 'Valid' : 'Not valid'} in ${printable(name)}: ${play}`);
}
