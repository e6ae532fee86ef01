import { describe, expect, it } from 'vitest';
import { moved, newLinkGame, randomLinkGame, withRandomMove } from '../../../test/support/link-games.ts';
import { PASS } from '../../rules/move.ts';
import { seededRandom } from '../../rules/random.ts';
import { sameData } from '../../rules/same-data.ts';
import { formatLinkCode, parseLinkCode } from './code.ts';
import { compareLink } from './compare.ts';

const GAMES = Array.from({ length: 8 }, (_, seed) => randomLinkGame(seed));
const RESIGN = { kind: 'resign' };

const upTo = (link, length) => ({ ...link, moves: link.moves.slice(0, length) });
const sent = (link) => parseLinkCode(formatLinkCode(link));

it('takes each link of a whole game once, and knows it afterwards as repeated, own or old', () => {
  for (const game of GAMES) {
    const copies = [upTo(game, 0), upTo(game, 0)];
    const earlier = [];
    for (const [index, { seat }] of game.moves.entries()) {
      if (game.moves.at(index + 1)?.seat === seat) continue;
      const link = sent((copies[seat] = upTo(game, index + 1)));
      const other = 1 - seat;
      expect(compareLink(copies[other], other, link)).toEqual({ kind: 'new', game: link });
      copies[other] = link;
      expect(compareLink(copies[other], other, link).kind).toBe('repeated');
      expect(compareLink(copies[seat], seat, link).kind).toBe('own');
      for (const old of earlier.slice(-3)) expect(compareLink(copies[other], other, old).kind).toBe('old');
      earlier.push(link);
    }
  }
});

it('notices a change to any earlier move, whether or not the later ones follow it, and says which move', () => {
  const random = seededRandom(1);
  let changes = 0;
  for (const game of GAMES) {
    for (const [index, move] of game.moves.entries()) {
      const relisted = { ...game, moves: game.moves.with(index, { ...move, fingerprint: 8 }) };
      const changed = withRandomMove(upTo(game, index), random);
      const longer = { ...changed, moves: [...changed.moves, ...game.moves.slice(index + 1)] };
      for (const link of [relisted, changed, longer].filter(({ moves }) => !sameData(moves[index], move)).map(sent)) {
        for (const seat of [0, 1]) expect(compareLink(game, seat, link)).toEqual({ kind: 'altered', index });
        changes++;
      }
    }
  }
  expect(changes).toBeGreaterThan(500);
});

it('notices a change to the players, the list or the rules', () => {
  const [game] = GAMES;
  const { players, rules } = game.setup;
  for (const change of [
    { players: players.toReversed() },
    { lexicon: 'club' },
    { rules: { ...rules, bingoBonus: 1 } },
  ]) {
    const link = sent({ ...game, setup: { ...game.setup, ...change } });
    expect(compareLink(game, 0, link)).toEqual({ kind: 'altered' });
  }
});

it("does not take moves or a resignation in this device's name without asking", () => {
  const copy = moved(newLinkGame(1), PASS);
  const answered = moved(copy, PASS);
  for (const link of [moved(moved(answered, PASS), PASS), moved(copy, RESIGN, { seat: 0 })]) {
    expect(compareLink(copy, 0, link)).toEqual({ kind: 'moved-elsewhere', count: 1 });
  }
});

describe('a resignation that crosses a move', () => {
  const start = moved(newLinkGame(1), PASS);
  const ann = moved(start, RESIGN, { seat: 0 });
  const bob = moved(start, PASS);
  const merged = moved(bob, RESIGN, { seat: 0 });

  it('ends the game on both devices, and keeps the move', () => {
    expect(compareLink(bob, 1, ann)).toEqual({ kind: 'new', game: merged });
    expect(compareLink(merged, 1, ann).kind).toBe('repeated');
    expect(compareLink(ann, 0, bob).kind).toBe('crossed');
    expect(compareLink(ann, 0, merged).kind).toBe('crossed');
  });

  it('leaves a game that has ended as it is', () => {
    expect(compareLink(moved(start, RESIGN, { seat: 1 }), 1, ann).kind).toBe('crossed');
  });

  it('cannot be taken back, or undo a later move of the player who resigns', () => {
    expect(compareLink(ann, 1, bob)).toEqual({ kind: 'altered', index: 1 });
    expect(compareLink(moved(bob, PASS), 1, ann)).toEqual({ kind: 'altered', index: 1 });
  });
});
