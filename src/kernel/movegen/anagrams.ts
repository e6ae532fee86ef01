// Finds words by the key of their letters. Each word length has its own tables, so that the short words, which are
// asked for most, stay in the processor's cache.
import { MAX_SIZE } from '../core/board';
import { checked } from '../core/checks';
import { Edge, endsWord, forwardRoot, lettersAfter, take } from '../core/graph';
import { allocate, Table } from '../core/memory';
import { allLetters, firstLetter, RACK_SIZE, tileKeys } from '../core/tiles';

/** The index answers for racks with up to this many blanks. */
export const MAX_INDEXED_BLANKS = 2;

/** A Bloom filter of keys: two bits in one 32-bit cell, so that a probe is one load. It may say yes wrongly, never no. */
@unmanaged
export class Filter {
  cells: Table<u32>;
  shift: u32;

  /** The keys of words of `length` letters with any `blanks` of those letters left out. */
  @inline static of(length: i32, blanks: i32): Filter {
    return changetype<Filter>(checked(FILTERS, FILTERS + usize(((length << 2) + blanks) << 3), 8));
  }

  @inline add(key: u32): void {
    this.cells[key >> this.shift] |= (1 << key) | (1 << (key >> 5));
  }

  /** 1 or 0, so that callers can count or mask with it instead of branching. */
  @inline mayHave(key: u32): i32 {
    const cell = this.cells[key >> this.shift];
    return (cell >> key) & (cell >> (key >> 5)) & 1;
  }
}

/** The words of one length, in buckets by key. A record is the key and then the letters. */
@unmanaged
export class WordTable {
  /** The address of each bucket's first record. A bucket ends where the next starts. */
  buckets: Table<u32>;
  shift: u32;
  wordCount: i32;
  recordBytes: u32;

  @inline static of(length: i32): WordTable {
    return changetype<WordTable>(checked(WORD_TABLES, WORD_TABLES + usize(length << 4), 16));
  }
}

export const KEY_BYTES = 4;

const FILTERS = memory.data((MAX_SIZE + 1) * 4 * 8, 16);
const WORD_TABLES = memory.data((MAX_SIZE + 1) * 16, 16);
const word = changetype<Table<u8>>(memory.data(MAX_SIZE + 1));

enum Pass {
  CountWords,
  SizeBuckets,
  Fill,
}

let built = false;

export function ensureAnagramIndex(): void {
  if (built) return;
  built = true;
  visitWords(forwardRoot, 0, 0, Pass.CountWords);
  for (let length = 0; length <= MAX_SIZE; length++) allocateTables(length);
  visitWords(forwardRoot, 0, 0, Pass.SizeBuckets);
  for (let length = 0; length <= MAX_SIZE; length++) placeBuckets(WordTable.of(length));
  visitWords(forwardRoot, 0, 0, Pass.Fill);
}

/** The shift that turns a key into an index below the first power of two that is at least `slots`. */
function shiftFor(slots: i32): u32 {
  return clz(max(slots, 16) - 1);
}

function allocateTables(length: i32): void {
  const table = WordTable.of(length);
  const words = table.wordCount;
  table.shift = shiftFor(words);
  table.recordBytes = KEY_BYTES + length;
  table.buckets = Table.at<u32>(allocate((usize(4) << (32 - table.shift)) + 4));
  for (let blanks = 0; blanks <= MAX_INDEXED_BLANKS; blanks++) {
    // Long words are seldom asked for, so their filters may be fuller. So may the large ones that must stay in the cache.
    const isSparse = length <= (blanks === 0 ? RACK_SIZE : 9);
    const cellsPerWord = (blanks === 0 ? 1 : blanks === 1 ? 3 : 4) * (isSparse ? 2 : 1);
    const filter = Filter.of(length, blanks);
    filter.shift = shiftFor((words * cellsPerWord) >> 1);
    filter.cells = Table.at<u32>(allocate(usize(4) << (32 - filter.shift)));
  }
}

/** Turns each bucket's size into its end. Filling then moves it back to its start. */
function placeBuckets(table: WordTable): void {
  let end = u32(allocate(usize(table.wordCount) * table.recordBytes));
  for (let bucket = 0; bucket <= 1 << (32 - table.shift); bucket++) {
    end += table.buckets[bucket];
    table.buckets[bucket] = end;
  }
}

function visitWords(edge: Edge, length: i32, key: u32, pass: Pass): void {
  if (endsWord(edge) && length > 1) {
    const table = WordTable.of(length);
    if (pass === Pass.CountWords) table.wordCount++;
    else if (pass === Pass.SizeBuckets) table.buckets[key >> table.shift] += table.recordBytes;
    else addWord(table, length, key);
  }
  const letters = lettersAfter(edge);
  for (let rest = letters & allLetters; rest !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    word[length] = u8(letter);
    visitWords(take(edge, letters, letter), length + 1, key + tileKeys[letter], pass);
  }
}

function addWord(table: WordTable, length: i32, key: u32): void {
  const record = table.buckets[key >> table.shift] - table.recordBytes;
  table.buckets[key >> table.shift] = record;
  store<u32>(record, key);
  Filter.of(length, 0).add(key);
  for (let first = 0; first < length; first++) {
    store<u8>(record + first, word[first], KEY_BYTES);
    const lessOne = key - tileKeys[word[first]];
    Filter.of(length, 1).add(lessOne);
    for (let second = 0; second < first; second++) Filter.of(length, 2).add(lessOne - tileKeys[word[second]]);
  }
}
