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

/** Each further one would multiply the readings of a rack. */
const MAX_DIGRAPHS_READ = 6;

/**
 * Every rack that a person may mean by these letters. A bare Spanish CH is one tile or two, unless the text has brackets
 * or parts the letters. The first reading has the fewest tiles, and the last is that of `parseRack`.
 */
export function rackReadings(tileSet: TileSet, text: string): Tile[][] {
  const apart = parseRack(tileSet, text);
  const spelled = scanTiles(tileSet, text, 'spelling', '? ,\t').filter((token) => typeof token === 'number');
  const digraphs = spelled
    .map((tile) => ({ tile: letterOf(tile), parts: parseRack(tileSet, spellWord(tileSet, [tile])) }))
    .filter(({ tile, parts }) => parts.length > 1 && !apart.includes(tile));
  let readings = [apart];
  for (const { tile, parts } of digraphs.slice(0, MAX_DIGRAPHS_READ)) {
    const joined = readings.map((rack) => {
      const rest = [...rack];
      for (const part of parts) rest.splice(rest.indexOf(part), 1);
      return [...rest, tile];
    });
    readings = [
      ...new Map([...joined, ...readings].map((rack) => [rack.toSorted((a, b) => a - b).join(), rack])).values(),
    ];
  }
  return readings;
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
