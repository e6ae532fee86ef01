import { expect, it } from 'vitest';
import { parseCondition, titleOfSearch } from '../../study/search/conditions.ts';
import { inEnglish } from './quiz-title.ts';

it.each([
  ['length:7 probability:1-100', 'Words of 7 letters, ranked 1 to 100 by probability'],
  ['not-includes:u includes:q', 'Words with Q, except those with U'],
  ['anagram:satine??', 'Words made of SATINE + any 2 letters'],
  ['vowels:3- consonants:0-1', 'Words with at least 3 vowels, with up to 1 consonant'],
  ['not-back-hooks:?', 'Words, except those that take any letter at the end'],
  ['pattern:?a*ing includes-any:[ch]', 'Words shaped like _A…ING, with any of CH'],
])('titles %s in plain words', (text, title) => {
  expect(titleOfSearch({ conditions: text.split(' ').map(parseCondition) }, inEnglish)).toBe(title);
});
