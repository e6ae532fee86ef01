import { describe, expect, it } from 'vitest';
import { InputError } from '../../rules/errors.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { decodeLexiconDefinitions, decodeLexiconFile, encodeLexiconFile } from './file.ts';
import { decodeLexiconTransfer, decodeTransferDefinitions, encodeLexiconTransfer } from './transfer.ts';
import { parseWordList } from '../word-list/word-list.ts';

const list = parseWordList('KOT a cat [n]\nKOTY\nŻÓŁĆ bile [n]\nŹLE badly [adv]', 'test', getTileSet('polish'));

describe.each([
  {
    form: 'compiled',
    bytes: encodeLexiconFile(list),
    decode: (bytes) => [decodeLexiconFile(bytes).lexicon, decodeLexiconDefinitions(bytes)],
  },
  {
    form: 'transfer',
    bytes: encodeLexiconTransfer(list.lexicon, list.definitions),
    decode: (bytes) => [decodeLexiconTransfer(bytes), decodeTransferDefinitions(bytes)],
  },
])('the $form form', ({ bytes, decode }) => {
  it('reads back whole, wherever its bytes lie', () => {
    expect(decode(bytes)).toEqual([list.lexicon, list.definitions]);
    expect(decode(Uint8Array.of(0, ...bytes).subarray(1))).toEqual([list.lexicon, list.definitions]);
  });

  it('notices any changed byte and any cut', () => {
    for (let at = 0; at < bytes.length; at++) {
      expect(() => decode(bytes.with(at, bytes[at] ^ (1 << (at % 8))))).toThrow(InputError);
      expect(() => decode(bytes.subarray(0, at))).toThrow('cut short');
    }
  });

  it('says when it may be from a later release', () => {
    expect(() => decode(bytes.with(4, 2))).toThrow('later release');
  });
});
