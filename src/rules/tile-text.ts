import { scanTiles, type Token } from './tile-scanner.ts';
import type { TileSet } from './tile-set.ts';
import { BLANK, isBlank, letterOf, type Tile } from './tiles.ts';

/**
 * One tile as text that reads back as the same tile: `?` for a bare blank, lower case for a played blank, brackets
 * round several letters. A script with no case writes a played blank as `[?ب]`.
 */
export function formatTile(tileSet: TileSet, tile: Tile): string {
  if (tile === BLANK) return '?';
  const { label, lower } = tileSet.tiles[letterOf(tile)];
  if (isBlank(tile) && lower === label) return `[?${label}]`;
  const text = isBlank(tile) ? lower : label;
  return Array.from(label).length > 1 ? `[${text}]` : text;
}

export function formatTiles(tileSet: TileSet, tiles: readonly Tile[]): string {
  return tiles.map((tile) => formatTile(tileSet, tile)).join('');
}

/** A word as a dictionary spells it: capitals, with no brackets and no mark of a blank. */
export function spellWord(tileSet: TileSet, tiles: readonly Tile[]): string {
  return tiles.map((tile) => tileSet.tiles[letterOf(tile)].label).join('');
}

/** A rack in either case, with `?` for a blank. Spaces and commas between tiles are ignored. */
export function parseRack(tileSet: TileSet, text: string): Tile[] {
  return scanTiles(tileSet, text, 'exact', '? ,\t').flatMap((token) => {
    if (typeof token === 'number') return [letterOf(token)];
    return token === '?' ? [BLANK] : [];
  });
}

/** A word as a person types it: lower case marks a blank, unless the whole word is in lower case. */
export function parseWord(tileSet: TileSet, text: string): Tile[] {
  return scanTypedWord(tileSet, text).filter((token) => typeof token === 'number');
}

/** `parseWord` for text that may also hold some `symbols`. */
export function scanTypedWord(tileSet: TileSet, text: string, symbols = ''): Token[] {
  const tokens = scanTiles(tileSet, text, 'spelling', symbols);
  const hasCapitals = tokens.some((token) => typeof token === 'number' && !isBlank(token));
  if (hasCapitals || text.includes('[?')) return tokens;
  return tokens.map((token) => (typeof token === 'number' ? letterOf(token) : token));
}
