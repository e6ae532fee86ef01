import { describe, expect, it } from 'vitest';
import { lexiconOf, readData, searchOf } from '../../../test/support/study.ts';
import { openEngine } from '../../node/engines.ts';
import { openLexicon } from '../../node/lexicon/open.ts';
import { parseWord, spellWord } from '../../rules/tile-text.ts';
import { parseCondition, READY_MADE, readyMade } from './conditions.ts';

async function find(search, text, sort = 'alpha') {
  const ids = await search.find({ conditions: text.split(' ').map(parseCondition), sort });
  return ids.map((id) => spellWord(search.lexicon.tileSet, search.index.tilesOf(id))).join(' ');
}

const english = await openLexicon();

describe('the built-in list', () => {
  const search = searchOf(english, { readData });

  it('has words for every ready-made quiz', async () => {
    const sizes = {};
    for (const name of READY_MADE) sizes[name] = (await search.find(readyMade(name, english.tileSet).search)).length;
    expect(sizes).toMatchObject({ twos: 126, threes: 1329, sevens: 1000, eights: 1000 });
    expect(Math.min(...Object.values(sizes))).toBeGreaterThan(100);
    expect(readyMade('jqxz', english.tileSet).search.conditions[1].value).toBe('JQXZ');
  });

  it('has TISANE among its best stems', async () => {
    expect(await find(search, 'anagram:TISANE? not-stem:1-3')).toBe('');
  });

  it('starts from the table that ships, with no self-play', async () => {
    expect(await find(search, 'length:2 playability:1')).toBe('QI');
    expect((await search.playability(0)).games).toBeGreaterThan(10_000);
  });
});

describe('playability', async () => {
  const engine = openEngine(english);
  const open = (tables) => searchOf(english, { openEngine: async () => engine }, tables);

  it('comes out the same when it is stopped and taken up again', async () => {
    const tables = new Map();
    const stop = new AbortController();
    const stopped = await open(tables).playability(40, { signal: stop.signal, onProgress: () => stop.abort() });
    expect(stopped.games).toBe(10);

    const progress = [];
    const search = open(tables);
    const resumed = await search.playability(40, { onProgress: (games) => progress.push(games) });
    expect(progress).toEqual([20, 30, 40]);
    expect(resumed.encode()).toEqual((await open(new Map()).playability(40)).encode());
    expect(resumed.credits[search.index.idOf(parseWord(english.tileSet, 'QI'))]).toBeGreaterThan(0);
  });

  it("ignores a damaged table, and another list's", async () => {
    const tables = new Map();
    const bytes = (await open(tables).playability(10)).encode();
    const other = searchOf(lexiconOf(), { tables: { read: () => bytes } });
    expect((await other.playability(0)).games).toBe(0);
    for (const stored of tables.values()) stored[stored.length - 9] ^= 1;
    expect((await open(tables).playability(0)).games).toBe(0);
  });
});
