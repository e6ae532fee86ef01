/** KWG, the word graph of wolges, Macondo and MAGPIE. */
import { MAX_WORD_LENGTH } from '../../lexicon/graph.ts';
import { type Lexicon, MIN_WORD_LENGTH } from '../../lexicon/lexicon.ts';
import { MAX_WORDS, tooManyWords, WordBuffer } from '../../lexicon/word-buffer.ts';
import { InputError, printable } from '../../rules/errors.ts';
import { getTileSet, originOf, TILE_SET_NAMES } from '../../rules/tile-sets.ts';
import { sameAlphabet, type TileSet } from '../../rules/tile-set.ts';
import { spellWord } from '../../rules/tile-text.ts';
import { badKwg, countKwgKeys, forEachKwgKey, kwgNodesOf, readKwgNodes } from './nodes.ts';
import { bytesOf } from '../blocks.ts';
import { type Rejection, REJECTIONS_KEPT } from '../word-list/report.ts';
import type { WordList } from '../word-list/word-list.ts';

/** With fewer letters than this, their frequencies say nothing of the language. */
const LETTERS_TO_JUDGE = 5000;
/** A few short words, such as ACT and BEE, may have their letters in order by chance. Each word's first two do not count. */
const SORTED_LETTERS_TO_JUDGE = 5;

export function parseKwg(bytes: Uint8Array, name: string, tileSet: TileSet): WordList {
  const nodes = readKwgNodes(bytes);
  const keys = countKwgKeys(nodes);
  if (keys > MAX_WORDS) throw tooManyWords();
  checkAlphabet(nodes, tileSet);

  const words = new WordBuffer();
  const rejections: Rejection[] = [];
  let isEachSorted = true;
  let laterLetters = 0;
  forEachKwgKey(nodes, (letters, length) => {
    for (let at = 1; isEachSorted && at < length; at++) isEachSorted = letters[at - 1] <= letters[at];
    laterLetters += Math.max(0, length - MIN_WORD_LENGTH);
    if (length >= MIN_WORD_LENGTH && length <= MAX_WORD_LENGTH) return words.add(letters, length);
    if (rejections.length === REJECTIONS_KEPT) return;
    const text = spellWord(tileSet, Array.from(letters.subarray(0, length)));
    rejections.push({ text, reason: length < MIN_WORD_LENGTH ? 'too-short' : 'too-long' });
  });
  if (isEachSorted && laterLetters >= SORTED_LETTERS_TO_JUDGE) throw holdsAlphagrams();
  const rejected = keys - words.count;
  if (words.count === 0)
    throw new InputError('no-words', 'the list holds no words', { tileSet: tileSet.name, rejected });
  const report = { words: words.count, duplicates: 0, rejected, rejections };
  return { lexicon: words.toLexicon(name, tileSet), definitions: new Map(), report };
}

/** A KWG with the words alone. Programs that generate plays from a KWG also want a GADDAG, which this does not have. */
export function formatKwg({ graph }: Lexicon): Uint8Array {
  return bytesOf(kwgNodesOf(graph));
}

export function holdsAlphagrams(): InputError {
  const message =
    "this is a WordSmog graph, which holds alphagrams (letters in order) and no words: use the list's ordinary .kwg";
  return new InputError('alphagram-kwg', message);
}

/**
 * A KWG numbers its tiles and does not name them, so in the wrong tile set it may still read, as nonsense. But every
 * language's bag follows its letters' frequencies, so the right set shows.
 */
function checkAlphabet(nodes: Uint32Array, tileSet: TileSet): void {
  const uses = new Float64Array(256);
  forEachKwgKey(nodes, (letters, length) => {
    for (let index = 0; index < length; index++) uses[letters[index]]++;
  });
  if (uses[0] > 0) throw badKwg('a word has a blank in it, as only a table of leaves should');
  const highest = uses.findLastIndex((count) => count > 0);
  const [best] = TILE_SET_NAMES.map(getTileSet)
    .filter(({ name, tiles }) => highest < tiles.length && name !== 'english_super')
    .map((other) => ({ name: other.name, fit: fitOf(uses, other) }))
    .sort((a, b) => b.fit - a.fit);
  const isClear = uses.reduce((sum, count) => sum + count) >= LETTERS_TO_JUDGE && best?.fit > 0.8;
  const fitsAtAll = highest < tileSet.tiles.length;
  // A home-made set may have any bag, so only the built-in ones and their copies are held to the frequencies.
  const origin = originOf(tileSet);
  const model = origin === undefined ? undefined : getTileSet(origin);
  const isUnlikely = isClear && model && sameAlphabet(model, tileSet) && fitOf(uses, model) < best.fit - 0.3;
  if (fitsAtAll && !isUnlikely) return;
  const sign = fitsAtAll ? "its letters' frequencies differ" : `it uses ${highest} letters`;
  const advice = isClear ? `it seems to be for the ${best.name} tiles` : 'name the tile set that it was made for';
  const message = `the word graph is not in the alphabet of the ${printable(tileSet.name)} tiles (${sign}); ${advice}`;
  throw new InputError('wrong-alphabet', message, { tileSet: tileSet.name, ...(isClear && { likely: best.name }) });
}

/** The correlation between how often each letter is used and how many of it are in the bag. */
function fitOf(uses: Float64Array, { tiles }: TileSet): number {
  const centred = (values: number[]): number[] => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  };
  const used = centred(Array.from(uses.subarray(1, tiles.length)));
  const bag = centred(tiles.slice(1).map(({ count }) => count));
  const product = used.reduce((sum, value, index) => sum + value * bag[index], 0);
  return product / (Math.hypot(...used) * Math.hypot(...bag)) || 0;
}
