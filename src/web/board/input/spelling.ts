import type { TileKind, TileSet } from '../../../rules/tile-set.ts';
import { BLANK, blankAs, letterOf, type Tile } from '../../../rules/tiles.ts';

export interface Key {
  readonly character: string;
  /** Asks for a blank even when the letter itself is on the rack. */
  readonly blank?: boolean;
}

function hasCharacter({ label, lower }: TileKind, index: number, character: string): boolean {
  return Array.from(label)[index] === character || Array.from(lower)[index] === character;
}

/** The keys that a typed character stands for: É is E in French, and a full stop is the dot of Catalan's L·L. */
export function keysFor(tileSet: TileSet, { character, blank }: Key): Key[] {
  const known = tileSet.tiles.some(({ label, lower }) => (label + lower).includes(character));
  const folded = tileSet.folds[character] ?? tileSet.folds[character === 'ß' ? 'ẞ' : character.toUpperCase()];
  const spelling = known ? character : (folded ?? (character === '.' ? '·' : character));
  return Array.from(spelling, (part) => ({ character: part, blank }));
}

interface TileMatch {
  readonly tile: Tile;
  readonly keys: number;
  readonly rank: number;
}

/** The best tile for the first keys: one that uses the most keys, then one that spares a blank, then a whole label. */
function matchTile(tileSet: TileSet, keys: readonly Key[], rack: readonly Tile[]): TileMatch | undefined {
  let best: TileMatch | undefined;
  for (let letter = 1; letter < tileSet.tiles.length; letter++) {
    const kind = tileSet.tiles[letter];
    const { length } = Array.from(kind.label);
    const used = keys.slice(0, length);
    if (!used.every(({ character }, index) => hasCharacter(kind, index, character))) continue;
    const asBlank = rack.includes(BLANK) && (keys[0].blank === true || !rack.includes(letter));
    if (!asBlank && !rack.includes(letter)) continue;
    const rank = used.length * 4 + (asBlank ? 0 : 2) + (used.length === length ? 1 : 0);
    if (!best || rank > best.rank) best = { tile: asBlank ? blankAs(letter) : letter, keys: used.length, rank };
  }
  return best;
}

/**
 * The tiles of a rack that spell some keys, or nothing if it cannot. The last tile may be only begun, so that C takes
 * the Spanish CH from a rack with no C before the H is typed.
 */
export function spellFromRack(tileSet: TileSet, keys: readonly Key[], rack: readonly Tile[]): Tile[] | undefined {
  if (keys.length === 0) return [];
  const first = matchTile(tileSet, keys, rack);
  if (!first) return undefined;
  const taken = rack.includes(first.tile) ? first.tile : BLANK;
  const rest = spellFromRack(tileSet, keys.slice(first.keys), rack.toSpliced(rack.indexOf(taken), 1));
  return rest && [first.tile, ...rest];
}

/** The letter that a key types, whatever is on the rack. `key` is a `KeyboardEvent.key`. */
export function letterForKey(tileSet: TileSet, key: string): Tile | undefined {
  const tile =
    key.length === 1 ? spellFromRack(tileSet, keysFor(tileSet, { character: key }), [BLANK])?.at(0) : undefined;
  return tile === undefined ? undefined : letterOf(tile);
}
