import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { parseLayout, parseTileSet } from '../formats/equipment-file.ts';
import { MAX_EQUIPMENT_BYTES } from '../formats/equipment.ts';
import { atPlace, InputError, printable } from '../rules/errors.ts';
import { getLayout, type Layout } from '../rules/layout.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { getTileSet } from '../rules/tile-sets.ts';
import { readBytes } from './files.ts';

/** A built-in name wins over a file of that name, which `./` in front reaches. */
function open<T>(nameOrFile: string, builtIn: (name: string) => T, read: (bytes: Uint8Array, name: string) => T): T {
  try {
    return builtIn(nameOrFile);
  } catch (error) {
    if (!(error instanceof InputError) || !(/[./\\]/.test(nameOrFile) || existsSync(nameOrFile))) throw error;
  }
  const bytes = readBytes(nameOrFile, MAX_EQUIPMENT_BYTES);
  return atPlace(printable(nameOrFile), () => read(bytes, parse(nameOrFile).name));
}

/** The tile set that `--tiles` names. */
export function openTileSet(nameOrFile: string, encoding?: string): TileSet {
  return open(nameOrFile, getTileSet, (bytes, name) => parseTileSet(bytes, name, encoding));
}

/** The board that `--board` names. */
export function openLayout(nameOrFile: string, encoding?: string): Layout {
  return open(nameOrFile, getLayout, (bytes, name) => parseLayout(bytes, name, encoding));
}
