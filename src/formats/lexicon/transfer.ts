/**
 * A lexicon as it travels to a browser: front-coded, and deflated here because a static host may not compress. Each word
 * is a byte that says how many letters to drop from the word before it, and then the letters to add. Counting from the
 * end makes every run of inflections the same bytes, whatever its stem.
 */
import type { OwnDefinitions } from '../../lexicon/senses.ts';
import { forEachWord, MAX_WORD_LENGTH } from '../../lexicon/graph.ts';
import { type Lexicon, MIN_WORD_LENGTH } from '../../lexicon/lexicon.ts';
import { WordBuffer } from '../../lexicon/word-buffer.ts';
import { MAX_LETTERS } from '../../rules/tiles.ts';
import { BlockReader, damaged, jsonBytes, jsonOf, writeBlocks } from '../blocks.ts';
import { deflated, inflated } from '../deflate.ts';

const HEAD = 'RKWL';
const WORDS = 'WRDS';
const DEFINITIONS = 'DEFZ';
const DROP = MAX_LETTERS + 1;

/** `definitions` are the list's own, if it has any. */
export function encodeLexiconTransfer(
  { name, tileSet, graph }: Lexicon,
  definitions: OwnDefinitions = new Map(),
): Uint8Array {
  const coded: number[] = [];
  const previous = new Uint8Array(MAX_WORD_LENGTH);
  let previousLength = 0;
  forEachWord(graph, (letters, length) => {
    let shared = 0;
    while (shared < previousLength && previous[shared] === letters[shared]) shared++;
    if (previousLength > 0) coded.push(DROP + previousLength - shared);
    for (let index = shared; index < length; index++) coded.push((previous[index] = letters[index]));
    previousLength = length;
  });
  if (previousLength > 0) coded.push(DROP);
  return writeBlocks([
    [HEAD, jsonBytes({ name, tileSet })],
    [WORDS, deflated(Uint8Array.from(coded))],
    [DEFINITIONS, deflated(jsonBytes([...definitions]))],
  ]);
}

export function decodeLexiconTransfer(bytes: Uint8Array): Lexicon {
  const blocks = new BlockReader(bytes);
  const { name, tileSet } = jsonOf<Omit<Lexicon, 'graph'>>(blocks.next(HEAD));
  const coded = inflated(blocks.next(WORDS));
  const words = new WordBuffer(coded.length * 4);
  const letters = new Uint8Array(MAX_WORD_LENGTH);
  let length = 0;
  for (const byte of coded) {
    if (byte < DROP) {
      if (byte === 0 || byte >= tileSet.tiles.length || length === MAX_WORD_LENGTH)
        throw damaged('a word is malformed');
      letters[length++] = byte;
    } else {
      if (length < Math.max(MIN_WORD_LENGTH, byte - DROP)) throw damaged('a word is malformed');
      words.add(letters, length);
      length -= byte - DROP;
    }
  }
  return words.toLexicon(name, tileSet);
}

export function decodeTransferDefinitions(bytes: Uint8Array): OwnDefinitions {
  const blocks = new BlockReader(bytes);
  blocks.next(HEAD);
  blocks.next(WORDS);
  return new Map(jsonOf<[string, string][]>(inflated(blocks.next(DEFINITIONS))));
}
