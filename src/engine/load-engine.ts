import { parseLeaves } from '../formats/models/leaves.ts';
import { languageOf } from '../lexicon/language.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { sameAlphabet, type TileSet } from '../rules/tile-set.ts';
import { getTileSet } from '../rules/tile-sets.ts';
import { Engine, type EngineOptions, type ReadData } from './engine.ts';

/** The languages whose leave values ship, in models/. */
const TRAINED_LANGUAGES: readonly string[] = ['english', 'spanish'];

export function trainedLanguage(tileSet: TileSet): string | undefined {
  const language = languageOf(tileSet);
  return TRAINED_LANGUAGES.includes(language) && sameAlphabet(tileSet, getTileSet(language)) ? language : undefined;
}

/** The data file of the leave values that ship for a tile set, if any do. */
export function shippedLeaves(tileSet: TileSet): string | undefined {
  const language = trainedLanguage(tileSet);
  return language && `models/${language}.leaves`;
}

/** An engine with the leave values that ship for its language, unless it is given others. */
export async function loadEngine(lexicon: Lexicon, readData: ReadData, options: EngineOptions = {}): Promise<Engine> {
  const file = shippedLeaves(lexicon.tileSet);
  const leaves = options.leaves ?? (file ? parseLeaves(await readData(file), lexicon.tileSet) : undefined);
  return new Engine(lexicon, { ...options, leaves, readData });
}
