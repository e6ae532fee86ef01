import { expect, it } from 'vitest';
import { sessionOf, lexiconOf, NOW } from '../../../test/support/study.ts';
import { seededRandom, shuffled } from '../../rules/random.ts';
import { parseWord } from '../../rules/tile-text.ts';
import { gradeCard } from '../../study/cards/schedule.ts';

const prompt = (question) => ({ kind: 'anagram', question });

it('takes back the cards that only a game made, in whatever order their history is read', async () => {
  const { box, history } = sessionOf();
  const { tileSet } = lexiconOf();
  const questions = ['AA', 'AB', 'AD', 'AE', 'AG', 'AH'];
  const missed = (game, words) => ({ tileSet, game, words: words.map((word) => parseWord(tileSet, word)) });
  await box.add('english', [prompt('AB')], NOW);
  await box.addMissed(missed('other', ['AD']), NOW);
  await box.addMissed(missed('one', questions), NOW + 1);
  await box.commit([gradeCard(box.get('english', prompt('AE')), 'good', NOW + 2)]);
  expect(await box.add('english', [prompt('AG')], NOW + 2)).toBe(0);
  for (let seed = 0; seed < 5; seed++) {
    const reopened = sessionOf(lexiconOf(), shuffled(history, seededRandom(seed))).box;
    const removed = () => questions.filter((question) => reopened.get('english', prompt(question)).removed);
    await reopened.withdrawMissed(tileSet, questions.slice(0, -1).map(prompt), 'one', NOW + 3);
    expect(removed()).toEqual(['AA']);
    expect(await reopened.addMissed(missed('one', questions), NOW + 4)).toBe(1);
    expect(removed()).toEqual([]);
    await reopened.withdrawMissed(tileSet, questions.map(prompt), 'one', NOW + 5);
    expect(removed()).toEqual(['AA', 'AH']);
  }
});
