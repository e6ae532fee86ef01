import { expect, test } from 'vitest';
import { rackful, temporaryFile } from '../support/cli.ts';
import { describeShared, readSharedTable, sharedPath } from '../support/shared.ts';

const RESULTS = 'round,player1,score1,player2,score2\n1,Ann,400,Zoë,350\n1,Cy,300,Di,500\n1,Ed,50,,\n';

describeShared('real tournaments', () => {
  test.each([1, 2])('the standings of %i come out exactly, and survive both formats', (number) => {
    const file = sharedPath(`tournaments/${number}.t`);
    const table = (...args) =>
      rackful(['standings', '--json', ...args]).json[0].map(({ player, wins, spread }) => ({
        player,
        wins: `${wins}`,
        spread: `${spread}`,
      }));
    const expected = readSharedTable(`tournaments/${number}.tsv`);
    expect(table(file)).toEqual(expected);
    for (const to of ['t', 'csv'])
      expect(table(temporaryFile('copy', rackful(['standings', file, '--to', to]).stdout))).toEqual(expected);
  });
});

test('standings and pair read a file as Windows saves it', () => {
  const file = temporaryFile('night.csv', Buffer.from(`\ufeff${RESULTS.replaceAll(',', '\t')}`, 'utf16le'));
  expect(rackful(['standings', file, '--json', '--spread-cap', '100']).json[0][0]).toEqual({
    rank: 1,
    player: 'Di',
    wins: 1,
    losses: 0,
    spread: 100,
  });
  expect(rackful(['pair', file, '--system', 'king-of-the-hill', '--json']).json).toEqual([
    {
      round: 2,
      pairings: [
        ['Di', 'Ann'],
        ['Zoë', 'Ed'],
      ],
      bye: 'Cy',
    },
  ]);
  expect(rackful(['pair', file, '--rounds', '1'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/has 1 round already/),
  });
});

test('a contradiction is refused with its line', () => {
  expect(rackful(['standings', '-'], { input: `${RESULTS}1,Ed,300,Flo,200\n` })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: "error: standard input: line 5: in round 1, 'Ed' already has another game or score, on line 4\n",
  });
});

test("duplicate repeats with its seed, and each round's play is the top of its position", () => {
  const [[game], [again]] = [1, 1].map((seed) => rackful(['duplicate', '--seed', `${seed}`, '--json']).json);
  expect(again).toEqual(game);
  const input = game.rounds.map(({ cgp }) => cgp).join('\n');
  const tops = rackful(['moves', '--file', '-', '--sort', 'score', '--top', '1', '--json'], { input }).json.map(
    ({ moves }) => moves[0].score,
  );
  expect(game.rounds.map(({ score }) => score)).toEqual(tops);
  expect(game.total).toBe(tops.reduce((sum, score) => sum + score));
});
