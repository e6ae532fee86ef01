import { beforeAll, expect, it } from 'vitest';
import { EMPTY_ROWS } from '../../test/support/games.ts';
import { parseCgp } from '../formats/cgp.ts';
import { decodeLexiconTransfer } from '../formats/lexicon/transfer.ts';
import { vocabularyPath } from '../lexicon/everyday.ts';
import { createLexicon, hasWord } from '../lexicon/lexicon.ts';
import { slursOf } from '../lexicon/slurs.ts';
import { forEachWord } from '../lexicon/graph.ts';
import { openEngine } from '../node/engines.ts';
import { readPackageData } from '../node/files.ts';
import { openLexicon } from '../node/lexicon/open.ts';
import { applyPlay } from '../rules/move.ts';
import { tilesNotSeen } from '../rules/position.ts';
import { seededRandom, shuffled } from '../rules/random.ts';
import { wordsFormed } from '../rules/scoring.ts';
import { spellWord } from '../rules/tile-text.ts';
import { Engine } from './engine.ts';
import { PLAYER_NAMES } from './levels.ts';
import { chooseMove } from './players.ts';

let engine;
beforeAll(async () => {
  engine = openEngine(await openLexicon());
});

it('keeps the easy levels to everyday words', async () => {
  const everyday = decodeLexiconTransfer(readPackageData(vocabularyPath('common')));
  const random = seededRandom(1);
  let position = parseCgp(`${EMPTY_ROWS} /`);
  const words = [];
  for (let turn = 0; turn < 20; turn++) {
    const { board } = position;
    position = { ...position, racks: [shuffled(tilesNotSeen(board, []), random).slice(0, 7), []] };
    const move = await chooseMove(engine, position, { level: turn % 2 ? 'beginner' : 'casual', seed: turn });
    if (move.kind !== 'play') continue;
    words.push(...wordsFormed(board, move));
    position = { ...position, board: applyPlay(board, move) };
  }
  expect(words.length).toBeGreaterThan(15);
  expect(words.filter(({ tiles }) => !hasWord(everyday, tiles))).toEqual([]);
});

it('plays no slur at any level unless told that it may', async () => {
  const { tileSet } = engine.lexicon;
  let slur;
  forEachWord(slursOf(tileSet).graph, (letters, length) => {
    if (length === 6) slur ??= spellWord(tileSet, [...letters.subarray(0, length)]);
  });
  const rude = new Engine(createLexicon('rude', tileSet, [slur]), { leaves: engine.leaves });
  const position = parseCgp(`${EMPTY_ROWS} ${slur}/ 0/0 0 etl 1000;`);
  for (const level of PLAYER_NAMES)
    expect([level, await chooseMove(rude, position, { level, rollouts: 50 })]).toEqual([level, { kind: 'pass' }]);
  expect((await chooseMove(rude, position, { level: 'greedy', allowSlurs: true })).kind).toBe('play');
});
