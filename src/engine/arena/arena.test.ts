import { describe, expect, it } from 'vitest';
import { refusal } from '../../../test/support/games.ts';
import { seededRandom } from '../../rules/random.ts';
import { parsePlayerSpec } from './player-spec.ts';
import { Sprt, summarise } from './results.ts';

function coinPairs(count, rate, random) {
  const game = () => ({ scores: random() < rate ? [400, 350] : [350, 400], seconds: [1, 2], turns: [10, 10] });
  return Array.from({ length: count }, (_, pair) => ({ pair, games: [game(), game()] }));
}

describe('results', () => {
  it.each([5, 100])(
    'give an interval that holds the true rate about nineteen times in twenty, from %i pairs',
    (count) => {
      const random = seededRandom(count);
      const intervals = Array.from({ length: 400 }, () => summarise(coinPairs(count, 0.6, random)).winRateInterval);
      expect(intervals.filter(([low, high]) => low < 0.6 && 0.6 < high).length).toBeGreaterThan(372);
      expect(Math.max(...intervals.map(([low, high]) => high - low))).toBeLessThan(2.2 / Math.sqrt(count));
    },
  );

  it('count a tie as half', () => {
    const game = (scores) => ({ scores, seconds: [1, 3], turns: [10, 10] });
    expect(summarise([{ pair: 0, games: [game([400, 400]), game([420, 400])] }])).toMatchObject({
      winRate: 0.75,
      meanSpread: 10,
      meanScores: [410, 400],
      cpuSecondsPerMove: [0.1, 0.3],
    });
  });

  it.each([
    [0.5, 'low'],
    [0.6, 'high'],
  ])('at a true rate of %f, nearly always end a sequential test %s', (rate, verdict) => {
    const random = seededRandom(7);
    const verdicts = Array.from({ length: 100 }, () => {
      const sprt = new Sprt([0.5, 0.6]);
      for (const pair of coinPairs(600, rate, random)) sprt.add(pair);
      return sprt.state.verdict;
    });
    expect(verdicts.filter((each) => each === verdict).length).toBeGreaterThan(89);
  });
});

describe('a player in a match', () => {
  const defaults = { seconds: 1, rollouts: 500 };

  it('has settings of its own', () => {
    expect(parsePlayerSpec('champion:time=0.1,inference=on,network=off,leaves=C:\\a,b.klv2', defaults)).toMatchObject({
      kind: 'champion',
      seconds: 0.1,
      rollouts: undefined,
      without: ['network'],
      infers: true,
      leaves: 'C:\\a,b.klv2',
    });
  });

  it('may be named by an alias, of which only static is recorded', () => {
    expect(parsePlayerSpec('static', defaults)).toMatchObject({ name: 'static', kind: 'expert' });
    expect(parsePlayerSpec('Master', defaults)).toMatchObject({ name: 'learned', kind: 'learned' });
  });

  it.each([
    ['wizard', /no level 'wizard'/],
    ['static:plies=2', /no setting 'plies'; it has leaves/],
    ['champion:time=soon', /time must be a number/],
    ['champion:inference=no', /on or off/],
    ['magpie', /needs path=/],
  ])('%s is refused', (label, message) => {
    expect(refusal(() => parsePlayerSpec(label, defaults)).message).toMatch(message);
  });
});
