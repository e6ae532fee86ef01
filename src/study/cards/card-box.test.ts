import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sessionOf, lexiconOf, NOW } from '../../../test/support/study.ts';
import { seededRandom, shuffled } from '../../rules/random.ts';
import { parseWord } from '../../rules/tile-text.ts';
import { CardBox } from './card-box.ts';
import { DAY, GRADES, newCard } from './card.ts';
import { formatLogPage, isLogPage, parseLogPage } from './log.ts';
import { gradeCard, knownUntil } from './schedule.ts';
import { countCards, knownOverTime } from './statistics.ts';

const prompt = (question) => ({ kind: 'anagram', question });
const fresh = (question, words = 1) => ({ ...newCard('english', prompt(question), NOW), words });
const next = (box, now) =>
  box
    .queue('small', 'english')
    .next(10, now)
    .map(({ question }) => question);

describe('the schedule', () => {
  it('waits longer after each right answer, and ten minutes after a wrong one', () => {
    let card = fresh('ACT');
    const waits = ['good', 'good', 'good', 'again'].map((grade) => {
      card = gradeCard(card, grade, card.due || NOW);
      return card.due - card.reviewed;
    });
    expect(waits[0]).toBeGreaterThanOrEqual(DAY);
    expect(waits[1]).toBeGreaterThan(waits[0]);
    expect(waits[2]).toBeGreaterThan(waits[1]);
    expect(waits[3]).toBe(600_000);
    expect(card).toMatchObject({ stage: 'relearning', reviews: 4, lapses: 1 });
  });

  it('counts an answer given after the clock was put back', async () => {
    const { box } = sessionOf();
    const first = gradeCard(fresh('ACT'), 'good', NOW);
    await box.commit([first, gradeCard(first, 'again', NOW - 30 * DAY)]);
    expect(box.get('english', first)).toMatchObject({ reviews: 2, grade: 'again' });
  });
});

it('asks the longest overdue first, then new cards in their order, and nothing early', async () => {
  const { box } = sessionOf();
  expect(next(box, NOW)).toEqual([]);
  await box.add('english', ['IQ', 'AZ', 'AA', 'AT'].map(prompt), NOW);
  await box.add('spanish', [prompt('AL')], NOW);
  await box.commit([gradeCard(fresh('AA'), 'good', NOW), gradeCard(fresh('AT'), 'again', NOW)]);
  expect(next(box, NOW)).toEqual(['IQ', 'AZ']);
  expect(next(box, NOW + 30 * DAY)).toEqual(['AT', 'AA', 'IQ', 'AZ']);
  const counts = countCards(box, 'small', 'english', NOW + DAY / 2);
  expect(counts).toMatchObject({ cards: 4, due: 1, waiting: 2, wordsKnown: 1, otherLanguages: 1 });
});

it('makes a missed word due at once, once for each game, and keeps its history', async () => {
  const { box, history } = sessionOf();
  const { tileSet } = lexiconOf();
  await box.commit([gradeCard(fresh('AEINRST'), 'easy', NOW)]);
  const missed = {
    tileSet,
    game: 'one',
    words: ['RETAiNS', 'NASTIER', 'TRAINED'].map((word) => parseWord(tileSet, word)),
  };
  expect(await box.addMissed(missed, NOW + 1)).toBe(2);
  expect(next(box, NOW + 1).sort()).toEqual(['ADEINRT', 'AEINRST']);
  expect(box.get('english', prompt('AEINRST'))).toMatchObject({ reviews: 1, stage: 'review' });

  await box.commit(box.all().map((card) => gradeCard(card, 'good', NOW + 2)));
  const reopened = sessionOf(lexiconOf(), parseLogPage(formatLogPage(history))).box;
  expect(await reopened.addMissed(missed, NOW + 3)).toBe(0);
  expect(await reopened.addMissed({ ...missed, game: 'two' }, NOW + 3)).toBe(2);
});

it('gives a removed card its history back when it is added again', async () => {
  const { box } = sessionOf();
  await box.commit([gradeCard(fresh('ACT'), 'again', NOW)]);
  await box.remove(box.all(), NOW);
  expect(next(box, NOW + DAY)).toEqual([]);
  expect(await box.add('english', [prompt('ACT')], NOW)).toBe(1);
  expect(box.all()).toMatchObject([{ reviews: 1, removed: false }]);
});

it('keeps the later answer in a merge, and lets no new card replace a learned one', async () => {
  const { box } = sessionOf();
  const answered = (question, time) => gradeCard(fresh(question), 'good', time);
  await box.commit([answered('AA', NOW), answered('AT', NOW), answered('IQ', NOW)]);
  const incoming = [answered('AA', NOW - DAY), answered('AT', NOW + DAY), fresh('IQ'), fresh('AZ')];
  expect(await box.merge(incoming, NOW + 2 * DAY)).toEqual({ added: 1, updated: 1, kept: 2 });
  box.load([newCard('english', prompt('IQ'), NOW + 9 * DAY)]);
  expect(box.all().map(({ reviewed }) => reviewed)).toEqual([NOW, NOW + DAY, NOW, 0]);
});

it('shows nothing that it could not store', async () => {
  const box = new CardBox(() => Promise.reject(new Error('full')));
  await expect(box.add('english', [prompt('AA')], NOW)).rejects.toThrow('full');
  expect(box.all()).toEqual([]);
});

it('is the same from its stored log in any order, with any repeats', async () => {
  const step = fc.tuple(fc.constantFrom('AA', 'AT'), fc.constantFrom(...GRADES, 'remove', 'add'), fc.integer());
  const property = fc.asyncProperty(fc.array(step), fc.nat(), async (steps, seed) => {
    const { box, history } = sessionOf();
    for (const [question, action, offset] of steps) {
      const card = box.get('english', prompt(question)) ?? fresh(question);
      if (action === 'add') await box.add('english', [card], NOW + offset);
      else if (action === 'remove') await box.remove([card], NOW + offset);
      else await box.commit([gradeCard(card, action, NOW + offset)]);
    }
    const page = JSON.parse(JSON.stringify(formatLogPage(shuffled([...history, ...history], seededRandom(seed)))));
    expect(isLogPage(page)).toBe(true);
    const reopened = sessionOf(lexiconOf(), parseLogPage(page)).box;
    for (const card of box.all()) expect(reopened.get('english', card)).toEqual(card);
  });
  await fc.assert(property, { seed: 1 });
});

it('counts words as known from a right answer until a wrong one, or until they fade', () => {
  const kept = gradeCard(fresh('AEINRST', 3), 'easy', NOW);
  const learned = gradeCard(fresh('ACT', 2), 'good', NOW + DAY);
  const history = [gradeCard(learned, 'again', NOW + 3 * DAY), kept, learned, kept, fresh('AA')];
  const times = [NOW - 1, NOW, NOW + 2 * DAY, NOW + 4 * DAY, knownUntil(kept) + 1];
  expect(knownOverTime(history, times).map(({ words, cards }) => [words, cards])).toEqual([
    [0, 0],
    [3, 1],
    [5, 2],
    [3, 1],
    [0, 0],
  ]);
  expect(knownUntil(kept)).toBeGreaterThan(kept.due);
});
