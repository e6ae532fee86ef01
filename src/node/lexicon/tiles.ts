import { decodeLexiconSummary } from '../../formats/lexicon/file.ts';
import { tilesOfKnownList } from '../../formats/named-settings.ts';
import { unlessInputError } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { fileStamp } from '../files.ts';
import { readStored, storedPath } from './store.ts';

/** By path. A file of positions may name one list on every line. */
const known = new Map<string, { stamp?: string; tileSet?: TileSet }>();

/** The tiles of a built-in or imported list. */
export function tilesOfStoredList(name: string | undefined): TileSet | undefined {
  const path = name && storedPath(name);
  if (!path) return undefined;
  const stamp = fileStamp(path);
  // A damaged list is reported when its words are wanted.
  const read = (): TileSet => readStored(name, decodeLexiconSummary).tileSet;
  if (known.get(path)?.stamp !== stamp) known.set(path, { stamp, tileSet: unlessInputError(read) });
  return known.get(path)?.tileSet;
}

/** The tiles that a position or a record asks for by naming a list. */
export function tilesOfList(name: string): TileSet | undefined {
  return tilesOfStoredList(name) ?? tilesOfKnownList(name);
}
