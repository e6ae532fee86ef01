import { openLayout, openTileSet } from '../../node/equipment.ts';
import { emptyBoard, isOnBoard, squareIndex } from '../../rules/board.ts';
import { parseOrigin, squareAlong } from '../../rules/coordinates.ts';
import { InputError, quote } from '../../rules/errors.ts';
import { faceValue, type TileSet, tileValue } from '../../rules/tile-set.ts';
import { scanTypedWord } from '../../rules/tile-text.ts';
import { BLANK, type Tile } from '../../rules/tiles.ts';
import type { CommonOptions } from '../options.ts';
import { print, printJson } from '../output.ts';
import { openChosenLexicon } from '../open-lexicon.ts';

interface ScoreOptions extends CommonOptions {
  readonly at?: string;
}

export async function runScore(words: readonly string[], options: ScoreOptions): Promise<void> {
  const { lexicon, tiles: tileSetName, at, json } = options;
  // A score needs no list, so a tile set that has none still works.
  const tileSet =
    lexicon === undefined
      ? openTileSet(tileSetName ?? 'english', options.encoding)
      : (await openChosenLexicon(options, options)).tileSet;
  for (const word of words) {
    const tiles = scanTypedWord(tileSet, word.trim(), '?').map((token) => (typeof token === 'number' ? token : BLANK));
    if (tiles.length === 0) throw new InputError('bad-usage', 'give a word to score');
    const score = at === undefined ? faceValue(tileSet, tiles) : scoreAt(tileSet, tiles, at, options);
    if (json) printJson({ score });
    else print(String(score));
  }
}

/** The word alone: no cross-words and no bonus, and it may lie anywhere. */
function scoreAt(tileSet: TileSet, tiles: readonly Tile[], at: string, options: CommonOptions): number {
  const board = emptyBoard(openLayout(options.board ?? 'standard', options.encoding), tileSet);
  const { size, letterMultipliers, wordMultipliers } = board.layout;
  const origin = parseOrigin(at, size, options.coordinates);
  if (!isOnBoard(board, squareAlong(origin, tiles.length - 1))) {
    throw new InputError('word-off-board', `${tiles.length} tiles from ${quote(at)} run off the ${size}×${size} board`);
  }
  const squares = tiles.map((_, step) => squareIndex(board, squareAlong(origin, step)));
  const sum = tiles.reduce(
    (total, tile, step) => total + tileValue(tileSet, tile) * letterMultipliers[squares[step]],
    0,
  );
  return squares.reduce((score, square) => score * wordMultipliers[square], sum);
}
