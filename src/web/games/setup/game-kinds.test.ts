import { expect, it } from 'vitest';
import { createRules } from '../../../rules/game-rules.ts';
import { getTileSet, TILE_SET_NAMES } from '../../../rules/tile-sets.ts';
import { DEVICE_KINDS, kindOf, LIVE_CLOCK, ONLINE_KINDS } from './game-kinds.ts';

it('tells each kind from the others with any tiles, and starts at the first', () => {
  for (const tileSet of TILE_SET_NAMES.map(getTileSet)) {
    for (const kinds of [DEVICE_KINDS, ONLINE_KINDS]) {
      expect(kindOf(kinds, tileSet, {})).toBe(kinds[0]);
      for (const kind of kinds) expect(kindOf(kinds, tileSet, createRules(tileSet, kind.rules))).toBe(kind);
    }
  }
});

it('knows a kind that was set rule by rule, and no kind once a rule differs', () => {
  const english = getTileSet('english');
  expect(kindOf(DEVICE_KINDS, english, { challenge: 'double', clock: {} })?.name).toBe('tournament');
  expect(kindOf(ONLINE_KINDS, english, { preset: 'blitz', clock: null })?.name).toBe('relaxed');
  expect(kindOf(ONLINE_KINDS, english, { clock: { ...LIVE_CLOCK, incrementMs: 1000 } })).toBeUndefined();
  expect(kindOf(ONLINE_KINDS, english, { bingoBonus: 40 })).toBeUndefined();
});
