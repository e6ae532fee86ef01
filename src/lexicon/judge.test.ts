import { expect, it } from 'vitest';
import { refusal } from '../../test/support/games.ts';
import { getTileSet } from '../rules/tile-sets.ts';
import { judgeWords } from './judge.ts';
import { createLexicon } from './lexicon.ts';

const spanish = createLexicon('test', getTileSet('spanish'), ['CHORRO', 'LLAVE', 'CANCION']);
const english = createLexicon('test', getTileSet('english'), ['CAFE', 'DONT']);

it('accepts digraphs and accents as people type them', () => {
  expect(judgeWords(spanish, ['chorro', 'LLAVE', 'canción'])).toEqual({
    valid: true,
    words: ['CHORRO', 'LLAVE', 'CANCION'],
  });
  expect(judgeWords(english, ['café'])).toEqual({ valid: true, words: ['CAFE'] });
});

it('says no to a word that the tiles cannot spell, and does not say which', () => {
  expect(judgeWords(spanish, ['llave', 'kiwi'])).toEqual({ valid: false, words: ['LLAVE', 'KIWI'] });
  for (const word of ["don't", 'слово', 'łódź', 'e-mail']) expect(judgeWords(english, [word]).valid).toBe(false);
});

it.each(['c4fe', 'caf?', '[ca'])('takes %s for a slip', (text) => {
  expect(refusal(() => judgeWords(english, [text])).code).toBe('unknown-tile');
});
