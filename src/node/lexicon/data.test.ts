import { expect, it } from 'vitest';
import { VOCABULARIES } from '../../lexicon/everyday.ts';
import { wordsInBoth, wordsOnlyIn } from '../../lexicon/compare.ts';
import { countWords } from '../../lexicon/graph.ts';
import { hasWord } from '../../lexicon/lexicon.ts';
import { isSlur, slursOf } from '../../lexicon/slurs.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { parseWord } from '../../rules/tile-text.ts';
import { Models } from '../../engine/models.ts';
import { nodeModels } from '../engines.ts';
import { defineWord } from './data.ts';
import { openLexicon } from './open.ts';

const english = getTileSet('english');
const tiles = (word) => parseWord(english, word);

it('defines words and their inflections, but not names', async () => {
  expect(await defineWord(english, tiles('GEESE'))).toMatchObject([{ lemma: 'GOOSE', partOfSpeech: 'noun' }]);
  expect(JSON.stringify(await defineWord(english, tiles('OR')))).not.toContain('state');
  expect(await defineWord(english, tiles('ZZQ'))).toEqual([]);
});

it("prefers a list's own definition, and gives no English one to another language", async () => {
  expect(await defineWord(english, tiles('CAT'), new Map([['CAT', 'a pet']]))).toEqual([{ text: 'a pet' }]);
  const spanish = getTileSet('spanish');
  expect(await defineWord(spanish, parseWord(spanish, 'PIE'))).toEqual([]);
});

it('has vocabularies that each hold the one before, and no slur', async () => {
  const lexicon = await openLexicon();
  const tiers = await Promise.all(
    VOCABULARIES.map((vocabulary) => new Models(lexicon, nodeModels()).everydayWords(vocabulary)),
  );
  expect(tiers.slice(1).map((tier, index) => countWords(wordsOnlyIn(tiers[index], tier).graph))).toEqual([0, 0, 0]);
  expect([hasWord(tiers[0], tiles('HOUSE')), hasWord(tiers[3], tiles('ANESTRI'))]).toEqual([true, false]);
  const slursIn = (list) => countWords(wordsInBoth(slursOf(english), list).graph);
  expect(slursIn(lexicon)).toBeGreaterThan(100);
  expect(slursIn(tiers[3])).toBe(0);
  expect(isSlur(english, tiles('SPICE'))).toBe(false);
  expect(
    await new Models(await openLexicon({ lexicon: 'spanish' }), nodeModels()).everydayWords('basic'),
  ).toBeUndefined();
});
