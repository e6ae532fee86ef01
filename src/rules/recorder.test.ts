import { expect, it } from 'vitest';
import { playersFor, refusal } from '../../test/support/games.ts';
import { randomGame, setupFor } from '../../test/support/random-games.ts';
import { formatGcg } from '../formats/gcg/format.ts';
import { parseMove } from '../formats/notation.ts';
import { gameState } from './game-state.ts';
import { scoreSheet } from './game-view.ts';
import { createGame, moveOf } from './game.ts';
import { recordTurn } from './recorder.ts';
import { parseRack } from './tile-text.ts';

const blank = createGame({ players: playersFor(2), rules: { preset: 'five-point' } });
const tiles = (text) => parseRack(blank.tileSet, text);
const enter = (game, move, extra = {}) => recordTurn(game, { ...parseMove(gameState(game).board, move), ...extra });

it('keeps a miscount, partial racks, notes and a time penalty', () => {
  let game = enter(blank, '8G CAT', { score: 12, rack: tiles('QC') });
  game = { ...game, events: [{ ...game.events[0], notes: ['one', 'two'] }] };
  game = recordTurn(game, { kind: 'challenge', valid: true });
  game = recordTurn(game, { kind: 'unknown-exchange', count: 3 });
  game = recordTurn(game, { kind: 'time-penalty', seat: 1, points: 10 });
  expect(scoreSheet(game)[0]).toMatchObject({ score: 12, trueScore: 10, rack: tiles('ACQT') });
  expect(gameState(game).scores).toEqual([17, -10]);
  expect(formatGcg(game)).toContain('>Ann: ACQT 8G CAT +12 12\n#note one\n#note two\n');
});

it.each([
  ['8G CAT', 'AEEFNSTU', 'rack-too-long'],
  ['8G CAT', 'ZZ', 'too-many-tiles'],
  ['8G ZZZ', '', 'too-many-tiles'],
  ['8G CAT', 'DEFGH', 'not-on-rack'],
  ['8A ABCDEFGH', '', 'rack-too-long'],
  ['-ABCDEFGH', '', 'rack-too-long'],
])('refuses %s from the rack "%s"', (move, rack, code) => {
  expect(refusal(() => enter(blank, move, { rack: tiles(rack) })).code).toBe(code);
});

it.each([
  { kind: 'unknown-exchange', count: 8 },
  { kind: 'rack', seat: 2, rack: [] },
  { kind: 'time-penalty', seat: 0, points: 0.5 },
])('refuses the entry %j', (entry) => {
  expect(refusal(() => recordTurn(blank, entry)).code).toBe('bad-entry');
});

it('waits for the racks of a passed-out game before it counts them', () => {
  let game = blank;
  for (let turn = 0; turn < 6; turn++) game = enter(game, '-');
  game = recordTurn(game, { kind: 'rack', seat: 0, rack: tiles('AAAAAAA') });
  expect(gameState(game).phase).toBe('counting');
  game = recordTurn(game, { kind: 'rack', seat: 1, rack: tiles('QEEEEEE') });
  expect(gameState(game)).toMatchObject({ scores: [-7, -16], result: { winners: [0] } });
});

it('reaches the same end as the referee when a game is entered from its moves alone', () => {
  for (let seed = 0; seed < 42; seed++) {
    const setup = setupFor(seed);
    setup.rules.clock = null;
    const live = randomGame(seed, setup).at(-1);
    let game = createGame(setup);
    for (const event of live.events) {
      const chosen = ['challenge', 'accept'].includes(event.kind) || event.reason === 'resigned';
      if (chosen || (moveOf(event) && !event.lost)) game = recordTurn(game, moveOf(event) ?? event);
    }
    for (const [seat, rack] of gameState(live).racks.entries()) {
      if (gameState(game).phase === 'counting') game = recordTurn(game, { kind: 'rack', seat, rack });
    }
    const { scores, result, board } = gameState(live);
    expect(gameState(game)).toMatchObject({ scores, result, board });
  }
});
