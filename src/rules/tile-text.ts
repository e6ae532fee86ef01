import { InputError, quote } from './errors.ts';
import { memoizeByTileSet, type TileSet } from './tile-set.ts';
import { BLANK, blankAs, isBlank, letterOf, type Tile } from './tiles.ts';

/**
 * How bare letters that could be one tile or several are read. `spelling` takes the longest tile, as a dictionary
 * would: Spanish CH is one tile. `exact` takes them singly when each is a tile, as a rack or a game record must.
 * Text that holds a bracket is always exact.
 */
export type Reading = 'spelling' | 'exact';

/** A letter (flagged as a blank if it was in lower case), or one of the caller's symbols. */
export type Token = Tile | string;

interface Tables {
  readonly tileByLabel: ReadonlyMap<string, Tile>;
  /** Upper case for each lower-case character. It is data because Turkish pairs i with İ and ı with I. */
  readonly upper: ReadonlyMap<string, string>;
  readonly known: ReadonlySet<string>;
  readonly folds: ReadonlyMap<string, string>;
  /** Labels of several characters that could also be a run of single tiles. */
  readonly ambiguous: ReadonlySet<string>;
  readonly longest: number;
}

const tablesOf = memoizeByTileSet(buildTables);

function buildTables(tileSet: TileSet): Tables {
  const letters = tileSet.tiles.slice(1);
  const tileByLabel = new Map(letters.map(({ label }, index) => [label, index + 1]));
  const upper = new Map<string, string>();
  const lower = new Map<string, string>();
  for (const letter of letters) {
    const small = Array.from(letter.lower);
    Array.from(letter.label).forEach((capital, index) => {
      if (index >= small.length || small[index] === capital) return;
      upper.set(small[index], capital);
      lower.set(capital, small[index]);
    });
  }
  const folds = new Map(Object.entries(tileSet.folds));
  for (const [character, spelling] of Object.entries(tileSet.folds)) {
    const small = character.toLowerCase();
    if (!folds.has(small)) folds.set(small, Array.from(spelling, (part) => lower.get(part) ?? part).join(''));
  }
  const parts = letters.map(({ label }) => Array.from(label));
  const ambiguous = parts.filter((label) => label.length > 1 && label.every((part) => tileByLabel.has(part)));
  return {
    tileByLabel,
    upper,
    folds,
    known: new Set([...parts.flat(), ...upper.keys()]),
    ambiguous: new Set(ambiguous.map((label) => label.join(''))),
    longest: Math.max(...parts.map((label) => label.length)),
  };
}

/** Splits text into characters of the tile set: composed, with its folds applied and compatibility forms opened. */
function charactersOf({ known, folds }: Tables, text: string): string[] {
  const characters: string[] = [];
  for (const character of text.normalize('NFC')) {
    if (known.has(character)) characters.push(character);
    else characters.push(...Array.from(folds.get(character) ?? character.normalize('NFKC')));
  }
  return characters;
}

/** Reads text as tiles. Characters in `symbols` come back as they are; anything else is an error. */
export function scanTiles(tileSet: TileSet, text: string, reading: Reading, symbols = ''): Token[] {
  const tables = tablesOf(tileSet);
  const characters = charactersOf(tables, text);
  const exact = reading === 'exact' || characters.includes('[');
  const tokens: Token[] = [];
  const tileAt = (start: number, end: number): Tile | undefined => {
    const run = characters.slice(start, end);
    const letter = tables.tileByLabel.get(run.map((part) => tables.upper.get(part) ?? part).join(''));
    return letter !== undefined && tables.upper.has(run[0]) ? blankAs(letter) : letter;
  };
  const unknown = (start: number, end: number): InputError => {
    const tile = characters.slice(start, end).join('');
    const message = `${quote(tile)} (character ${start + 1} of ${quote(text)}) is not a tile in the ${tileSet.name} set`;
    return new InputError('unknown-tile', message, { tile, text, position: start + 1, tileSet: tileSet.name });
  };

  for (let start = 0, end = 0; start < characters.length; start = end) {
    let token: Token | undefined;
    if (symbols.includes(characters[start])) {
      token = characters[start];
      end = start + 1;
    } else if (characters[start] === '[') {
      end = characters.indexOf(']', start) + 1;
      if (end === 0) throw unknown(start, characters.length);
      const marked = characters[start + 1] === '?';
      token = tileAt(start + (marked ? 2 : 1), end - 1);
      if (token === undefined) throw unknown(start, end);
      if (marked) token = blankAs(token);
    } else {
      for (end = Math.min(start + tables.longest, characters.length); end > start; end--) {
        token = tileAt(start, end);
        if (token === undefined) continue;
        if (!exact || !tables.ambiguous.has(tileSet.tiles[letterOf(token)].label)) break;
      }
      if (token === undefined) throw unknown(start, start + 1);
    }
    tokens.push(token);
  }
  return tokens;
}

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
 * or separates the letters. The first reading has the fewest tiles, and the last is that of `parseRack`.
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
