import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { parseLayout, parseTileSet } from '../formats/equipment-file.ts';
import { MAX_EQUIPMENT_BYTES } from '../formats/equipment.ts';
import { unlessInputError } from '../rules/errors.ts';
import { getLayout, type Layout } from '../rules/layout.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { getTileSet } from '../rules/tile-sets.ts';
import { parseFile } from './files.ts';

/** A built-in name wins over a file of that name, which `./` in front reaches. */
function open<T>(nameOrFile: string, builtIn: (name: string) => T, read: (bytes: Uint8Array, name: string) => T): T {
  if (!/[./\\]/.test(nameOrFile) && !existsSync(nameOrFile)) return builtIn(nameOrFile);
  const fromFile = (bytes: Uint8Array): T => read(bytes, parse(nameOrFile).name);
  return unlessInputError(() => builtIn(nameOrFile)) ?? parseFile(nameOrFile, MAX_EQUIPMENT_BYTES, fromFile);
}

/** The tile set that `--tiles` names. */
export function openTileSet(nameOrFile: string, encoding?: string): TileSet {
  return open(nameOrFile, getTileSet, (bytes, name) => parseTileSet(bytes, name, encoding));
}

/** The board that `--board` names. */
export function openLayout(nameOrFile: string, encoding?: string): Layout {
  return open(nameOrFile, getLayout, (bytes, name) => parseLayout(bytes, name, encoding));
}
