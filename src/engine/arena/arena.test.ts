import { describe, expect, it } from 'vitest';
import { refusal } from '../../../test/support/games.ts';
import { openEngine } from '../../node/engines.ts';
import { openLexicon } from '../../node/lexicon/open.ts';
import { createGame } from '../../rules/game.ts';
import { seededRandom } from '../../rules/random.ts';
import { Mean } from '../mean.ts';
import { chooseAction } from '../players.ts';
import { playArenaGame } from './game.ts';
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

it('measures luck that averages zero and explains much of who wins', async () => {
  const engine = openEngine(await openLexicon());
  const entrant = {
    name: 'expert',
    choose: async (view) => ({ action: await chooseAction(engine, view, { level: 'expert' }), seconds: 0 }),
  };
  const blank = createGame({ players: [{ name: 'a' }, { name: 'b' }] });
  const [luck, plain, adjusted] = [new Mean(), new Mean(), new Mean()];
  for (let seed = 0; seed < 40; seed++) {
    const played = await playArenaGame(engine, blank, [entrant, entrant], seed);
    const total = (seat) =>
      played.game.events.reduce((sum, event) => sum + (event.seat === seat ? (event.score ?? 0) : 0), 0);
    const result = (1 + Math.sign(total(0) - total(1))) / 2;
    luck.add(played.luck);
    plain.add(result);
    adjusted.add(result - played.luck);
  }
  expect(Math.abs(luck.value)).toBeLessThan(2.5 * luck.error);
  expect(adjusted.error).toBeLessThan(0.85 * plain.error);
});

describe('a player in a match', () => {
  const usual = { seconds: 1, rollouts: 500 };

  it('has settings of its own', () => {
    expect(parsePlayerSpec('champion:time=0.1,inference=on,network=off,leaves=C:\\a,b.klv2', usual)).toMatchObject({
      kind: 'champion',
      seconds: 0.1,
      rollouts: undefined,
      without: ['network'],
      infers: true,
      leaves: 'C:\\a,b.klv2',
    });
  });

  it.each([
    ['wizard', /no level 'wizard'/],
    ['static:plies=2', /no setting 'plies'; it has leaves/],
    ['champion:time=soon', /time must be a number/],
    ['champion:inference=no', /on or off/],
    ['magpie', /needs path=/],
  ])('%s is refused', (label, message) => {
    expect(refusal(() => parsePlayerSpec(label, usual)).message).toMatch(message);
  });
});
