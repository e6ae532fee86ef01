import { expect, it } from 'vitest';
import { after, dealt, rackOf } from '../../test/support/games.ts';
import { formatGcg } from '../formats/gcg/format.ts';
import { parseGcg } from '../formats/gcg/parse.ts';
import { moverPosition, scoreSheet, viewOf } from './game-view.ts';
import { isTurn } from './game.ts';
import { getTileSet } from './tile-sets.ts';
import { formatTiles } from './tile-text.ts';

it('shows an exchange in full to its player, and as a count of tiles to others', () => {
  const game = after(dealt('[L·L][NY]/', { tileSet: getTileSet('catalan') }), ['-[L·L]']);
  expect(formatGcg(viewOf(game, 0))).toContain(' -L·L +0 0');
  expect(formatGcg(viewOf(game, 0), { brackets: true })).toContain(' -[L·L] +0 0');
  for (const seat of [1, undefined]) {
    expect(formatGcg(viewOf(game, seat))).toContain('>Ann:  -1 +0 0');
    expect(JSON.stringify(viewOf(game, seat).events.at(-1))).toBe('{"kind":"exchange","seat":0,"count":1}');
  }
});

it('remembers a withdrawn phony until its tiles are played or exchanged', () => {
  const off = after(dealt('VETTAGE/', { rules: { preset: 'double' } }), ['8D VETTAGE', 'challenge', '-'], {
    phonies: ['VETTAGE'],
  });
  expect(rackOf(viewOf(off), 0)).toBe('AEEGTTV');
  expect(rackOf(viewOf(after(off, ['8H VET']), 1), 0)).toBe('AEGT');
  expect(rackOf(viewOf(after(off, ['-V']), 1), 0)).toBe('');
});

it("gives the mover's rack at every turn of a record, and never the opponent's", () => {
  const { game } = parseGcg(
    '#player1 a A\n#player2 b B\n>a: ACTXYZE 8G CAT +10 10\n>b: DGOSSSS 8G ...S +6 6\n>a: I 9H I +3 13\n',
  );
  const racks = scoreSheet(game)
    .filter(({ event }) => isTurn(event))
    .map(({ index }) => moverPosition(game, index).racks.map((rack) => formatTiles(game.tileSet, rack)));
  expect(racks).toEqual([
    ['ACETXYZ', ''],
    ['DGOSSSS', ''],
    ['I', ''],
  ]);
});
