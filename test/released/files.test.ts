import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rackful, temporaryFolder } from '../support/cli.ts';
import { rowsWith } from '../support/games.ts';
import { copyOf, fixture, readFixture } from './fixtures.ts';

function user(home = copyOf('home')) {
  return Object.assign((args, input = '') => rackful(args, { home, input }), { home });
}

describe("the first release's files", () => {
  it('keep imported lists, with their tiles and definitions', () => {
    const run = user();
    expect(run(['lexicon', 'export', 'club']).stdout.trim().split('\n')).toHaveLength(18);
    expect(run(['quiz', 'search', 'anagram:PROZ', '--define', '--lexicon', 'club', '--json']).json).toMatchObject([
      [{ word: 'ZORP', definition: expect.stringContaining('a word of our own') }],
    ]);
    expect(run(['words', 'UKY', '--lexicon', 'mots', '--json']).json).toEqual([[{ word: 'KYU', score: 21 }]]);
  });

  const schedules = (csv) =>
    csv
      .trim()
      .split(/\r?\n/)
      .map((row) => row.split(',').toSpliced(1, 1).join());

  it('keep cards with their schedules, and the quiz goes on in the middle of its question', () => {
    const run = user();
    expect(schedules(run(['quiz', 'export']).stdout)).toEqual(schedules(readFixture('files/cards.csv')));
    expect(run(['quiz'], 'god\n').stdout).toContain('1 of 1 right');
    expect(run(['quiz', 'cards', '--json']).json).toMatchObject([{ cards: 5 }]);
  });

  it.each(['cards.csv', 'cards.txt'])('give back the cards exported as %s', (name) => {
    const run = user(temporaryFolder());
    expect(run(['quiz', 'import', fixture(`files/${name}`)]).status).toBe(0);
    expect(schedules(run(['quiz', 'export']).stdout)).toEqual(schedules(readFixture('files/cards.csv')));
  });

  it('resume the saved game, and play it to its end', () => {
    const run = user();
    const [name] = readdirSync(join(run.home, 'games'));
    const before = JSON.parse(readFixture(`home/games/${name}`));
    const { status, stdout } = run(['play', '--resume'], 'hint\n1\naccept\n'.repeat(30));
    const after = JSON.parse(readFileSync(join(run.home, 'games', name), 'utf8'));
    expect([status, stdout]).toEqual([0, expect.stringContaining('Winner')]);
    expect(after).toMatchObject({ rules: before.rules, players: before.players });
    expect(after.events.slice(0, before.events.length)).toEqual(before.events);
  });

  it.each([
    ['polish-rules.gcg', 3],
    ['spanish-rules.json', 8],
  ])('hold %s to the rules that it began under: %i more passes end it', (name, passes) => {
    const pass = (count) => user()(['play', '--resume', copyOf(`files/${name}`)], 'pass\n'.repeat(count)).stdout;
    expect(pass(passes - 1)).not.toContain('Winner');
    expect(pass(passes)).toContain('Winner');
  });

  it("report a match's results, and add to them", () => {
    const run = user(temporaryFolder());
    const file = copyOf('files/match.jsonl');
    expect(run(['match', '--merge', file, '--json']).json).toMatchObject([{ games: 6, wins: 3, meanSpread: 28 }]);
    const more = run(['match', 'static', 'greedy', '--pairs', '4', '--seed', '1', '--out', file, '--json']);
    expect(more).toMatchObject({ status: 0, json: [{ games: 8 }] });
    expect(readFileSync(file, 'utf8').split('\n').slice(1, 4)).toEqual(
      readFixture('files/match.jsonl').split('\n').slice(1, 4),
    );
  });

  it('still play English with the leave values that were trained for it', () => {
    const args = ['moves', `${rowsWith('6CAT6')} EEIQSUZ/ 0/10 0`, '--json'];
    const fresh = user(temporaryFolder());
    const trained = fresh([...args, '--leaves', fixture('home/models/dd5694bc449cfad0.leaves')]).json;
    expect(user()(args).json).toEqual(trained);
    expect(fresh(args).json).not.toEqual(trained);
  });

  it('play with a network', () => {
    const player = `learned:weights=${fixture('files/english.network')}`;
    const { stderr, json } = rackful(['match', player, 'greedy', '--pairs', '1', '--seed', '1', '--json']);
    expect([stderr, json]).toMatchObject(['', [{ games: 2 }]]);
  });
});
