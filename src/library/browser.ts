import { browserModels, trainedLanguage } from '../engine/models.ts';
import { decodeLexiconTransfer } from '../formats/lexicon/transfer.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { InputError, quote } from '../rules/errors.ts';
import { sameAlphabet } from '../rules/tile-set.ts';
import { DATA } from './data/index.generated.ts';
import { register } from './engines.ts';
import { chosenTileSet, type LoadOptions } from './lexicons.ts';

export * from './common.ts';

/** The data comes as modules, loaded on demand, because those are all that every bundler knows how to carry. */
async function readData(path: string): Promise<Uint8Array> {
  return Uint8Array.from(atob((await DATA[path]()).default), (character) => character.charCodeAt(0));
}

async function readBuiltIn(name: string | undefined, options: LoadOptions): Promise<Lexicon> {
  const tileSet = chosenTileSet(options);
  const path = `${name ?? (tileSet && trainedLanguage(tileSet)) ?? 'english'}.words`;
  if (!Object.hasOwn(DATA, path)) {
    const message = `there is no built-in list ${quote(String(name))}: choose english or spanish, or give the words`;
    throw new InputError('unknown-lexicon', message, { name: String(name) });
  }
  const lexicon = decodeLexiconTransfer(await readData(path));
  if (!tileSet) return lexicon;
  return sameAlphabet(tileSet, lexicon.tileSet)
    ? { ...lexicon, tileSet }
    : (await import('./word-lists.ts')).respell(lexicon, tileSet, options);
}

/** A built-in list by name, or the words given. The default is English. */
export async function loadLexicon(name?: string, options: LoadOptions = {}): Promise<Lexicon> {
  const { words } = options;
  const lexicon =
    words === undefined
      ? await readBuiltIn(name, options)
      : (await import('./word-lists.ts')).readWords(name ?? 'custom', words, options);
  register(lexicon, await browserModels(lexicon.tileSet, readData));
  return lexicon;
}
