import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { CLI, rackful, temporaryFile } from '../support/cli.ts';

const wordsOf = (...args) => rackful(['words', ...args, '--json']).json[0].map(({ word }) => word);

describe('words', () => {
  it('finds every word in a rack once, best first', () => {
    const [found] = rackful(['words', 'aresyin', '--json']).json;
    expect(found).toContainEqual({ word: 'RAINY', score: 8 });
    expect(new Set(found.map(({ word }) => word)).size).toBe(found.length);
    expect(found).toEqual(found.toSorted((a, b) => b.score - a.score));
  });

  it('narrows by pattern, length and exactness', () => {
    expect(wordsOf('ZUI', '--pattern', 'Q*', '--min', '3')).toEqual(['QUIZ']);
    expect(wordsOf('TAC', '--exact', '--sort', 'alpha')).toEqual(['ACT', 'CAT']);
    expect(wordsOf('--all', '--pattern', 'Z?', '--max', '2')).toEqual(['ZA', 'ZO']);
  });

  it('shows alphagrams, hooks and definitions', () => {
    const list = temporaryFile('small.txt', 'ACT to do [v]\nCAT a pet [n]\nCATS <cat=n> [n]\nSCAT to go [v]');
    expect(rackful(['words', 'TAC', '--lexicon', list, '--group', '--hooks', '--define']).stdout).toBe(
      'ACT     ACT     5  (verb) to do\n     s  CAT  s  5  (noun) a pet\n',
    );
  });

  it('answers a rack of fifteen blanks with every word that fits', () => {
    const words = wordsOf('?'.repeat(15));
    expect(new Set(words).size).toBeGreaterThan(260_000);
    expect(words).toContain('oxyphenbutazone');
  });

  it('takes rack after rack from its input, and goes on past a bad one', () => {
    const { json, status, stderr } = rackful(['words', '--json', '--exact'], { input: 'iq\r\n\nq7\nzzz' });
    expect(json).toMatchObject([[{ word: 'QI' }], { error: 'unknown-tile' }, [{ word: 'ZZZ' }]]);
    expect(stderr).toContain("line 3: '7' (character 2");
    expect(status).toBe(2);
  });

  it('points to --all when a pattern gets no rack', () => {
    expect(rackful(['words', '--pattern', 'C?T']).stderr).toContain('--all');
  });

  it('has Spanish built in, and says how to write its double tiles', () => {
    expect(wordsOf('[ch]o[rr]o', '--tiles', 'spanish', '--exact')).toContain('[CH]O[RR]O');
    const { stdout, stderr } = rackful(['words', 'chorro', '--lexicon', 'spanish']);
    expect(stdout).toMatch(/^\[CH\]O\[RR\]O +15$/m);
    expect(stderr).toContain('Write [CH] for the one tile, or C,H for its letters');
  });

  it.each([
    [['AB1'], /'1' \(character 3 of 'AB1'\) is not a tile/],
    [['CAT', '--sort', 'size'], /score, length, alpha/],
    [['CAT', '--min', '5', '--max', '3'], /--min 5 is more than --max 3/],
    [['CAT', '--lexicon', 'nowl'], /no list or file 'nowl'; the lists are english, spanish/],
    [['CAT', '--tiles', 'german'], /rackful lexicon add german/],
    [['CAT', '--tiles', 'greek', '--lexicon', 'spanish'], /most of it cannot be spelled with the greek tiles/],
  ])('refuses %j', (args, message) => {
    expect(rackful(['words', ...args])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

describe('check', () => {
  it('gives one verdict for all the words', () => {
    expect(rackful(['check', 'qi', 'PAWN', '--json'])).toMatchObject({ status: 0, json: [{ valid: true }] });
    expect(rackful(['check', 'qi', 'zzq'])).toMatchObject({ status: 1, stdout: 'Not valid in english: QI, ZZQ\n' });
    expect(rackful(['check', 'llave', 'kiwi', '--lexicon', 'spanish'])).toMatchObject({
      status: 1,
      stdout: 'Not valid in spanish: LLAVE, KIWI\n',
    });
  });
});

describe('score', () => {
  it('adds up tiles, with nothing for a blank', () => {
    expect(rackful(['score', 'AA', 'JACK', 'haskell', 'jACK']).stdout).toBe('2\n17\n14\n9\n');
  });

  it('counts the premiums under a word', () => {
    expect(rackful(['score', 'OXYPHENBUTAZONE', '--at', '1A', '--json']).json).toEqual([{ score: 1458 }]);
    expect(rackful(['score', '[CH]O[ch]O', '--at', '8G', '--tiles', 'spanish']).stdout).toBe('14\n');
    expect(rackful(['score', 'JACK', '--at', '1N']).stderr).toContain('run off the 15×15 board');
  });
});

it('keeps its exit status when nobody is reading its errors', async () => {
  const child = spawn(process.execPath, [CLI, 'words', 'A1'], { stdio: ['ignore', 'ignore', 'pipe'] });
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([2, null]);
});
