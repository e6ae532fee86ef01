import { originOf } from '../rules/tile-sets.ts';
import type { TileSet } from '../rules/tile-set.ts';

const languages = new WeakMap<TileSet, string>();

/** The language that a tile set is for. A set that is no copy of a built-in one counts as Spanish if it has Ñ, and otherwise as English. */
export function languageOf(tileSet: TileSet): string {
  let language = languages.get(tileSet);
  if (language === undefined) {
    const origin = originOf(tileSet) ?? (tileSet.tiles.some(({ label }) => label === 'Ñ') ? 'spanish' : 'english');
    languages.set(tileSet, (language = origin === 'english_super' ? 'english' : origin));
  }
  return language;
}
