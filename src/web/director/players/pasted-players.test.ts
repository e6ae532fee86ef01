import { expect, it } from 'vitest';
import { parsePlayers } from './pasted-players.ts';

it('reads names and ratings as they are typed or pasted', () => {
  const text = '1. Ana Silva 1650\r\n\nBecker, Tom\t980\t\n"Ng, Li",1200\nGuest 2\n3\tZoë (0)\n,,\n';
  expect(parsePlayers(text).players).toEqual([
    { name: 'Ana Silva', rating: 1650 },
    { name: 'Becker, Tom', rating: 980 },
    { name: 'Ng, Li', rating: 1200 },
    { name: 'Guest 2' },
    { name: 'Zoë', rating: 0 },
  ]);
});

it.each([
  ['1500', 'noName'],
  ['x'.repeat(61), 'long'],
  ['Bob 15000', 'rating'],
  ['ANN  lee 900', 'twice'],
])('refuses %s with its line', (line, kind) => {
  expect(parsePlayers(`Ann Lee\n\n${line}`)).toEqual({ players: [], problem: { kind, line: 3 } });
});
