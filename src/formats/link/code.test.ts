import { describe, expect, it } from 'vitest';
import { onlyTiles, refusal } from '../../../test/support/games.ts';
import { moved, newLinkGame, randomLinkGame } from '../../../test/support/link-games.ts';
import { createLexicon } from '../../lexicon/lexicon.ts';
import { createLayout } from '../../rules/layout.ts';
import { randomInteger, seededRandom } from '../../rules/random.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { formatGcg } from '../gcg/format.ts';
import { findLinkCode, formatLinkCode, parseLinkCode, withHead } from './code.ts';
import { BASE, toDigits } from './digits.ts';
import { listFingerprint } from './fingerprint.ts';
import fixtures from './fixtures/version-1.json';
import { rematchOf, replayLinkGame } from './link-game.ts';

const { code } = fixtures[0];
const address = `https://ann.example/rackful/link#${code}`;
const problemWith = (text) => refusal(() => replayLinkGame(parseLinkCode(text)))?.code;

describe('version 1', () => {
  it.each(fixtures)('deals, scores and writes $about as it always has', (fixture) => {
    const link = parseLinkCode(fixture.code);
    const lines = formatGcg(replayLinkGame(link)).split('\n');
    expect(lines.filter((line) => line.startsWith('>'))).toEqual(fixture.gcg);
    expect(formatLinkCode(link)).toBe(fixture.code);
  });

  it('knows a word list by its words alone', () => {
    const of = (name, words) => listFingerprint(createLexicon(name, getTileSet('english'), words));
    expect(of('one', ['CAT', 'ZA'])).toBe(16302802);
    expect(of('other', ['ZA', 'CAT'])).toBe(16302802);
    expect(of('one', ['ACT', 'ZA'])).not.toBe(16302802);
  });

  it('gives both players the same rematch, with the other to start', () => {
    const link = parseLinkCode(code);
    const { setup, moves } = rematchOf(link);
    expect([setup.seed, setup.players, moves]).toEqual([2383601552, [{ name: 'Bob' }, { name: 'Ann' }], []]);
  });
});

it('reads back whole random games, and the links on the way, under every preset and tile set', () => {
  const kinds = new Set();
  for (let seed = 0; seed < 32; seed++) {
    const { setup, moves } = randomLinkGame(seed);
    for (let length = moves.length; length >= 0; length -= 3) {
      const link = { setup, moves: moves.slice(0, length) };
      const written = formatLinkCode(link);
      expect(written).toMatch(/^[\dA-Za-z]+$/);
      expect(parseLinkCode(written).moves, `seed ${seed}`).toEqual(link.moves);
    }
    expect(replayLinkGame(parseLinkCode(formatLinkCode({ setup, moves })))).toEqual(replayLinkGame({ setup, moves }));
    for (const { action } of moves) kinds.add(action.kind);
  }
  expect(kinds).toEqual(new Set(['play', 'exchange', 'pass', 'challenge', 'accept', 'resign']));
});

it('carries tiles and a board that are not built in', () => {
  const layout = createLayout('small', ['T.d.T', '.q.Q.', 't.D.t', '.....', 'T.d.T'], { row: 1, column: 2 });
  const link = randomLinkGame(1, { layout, tileSet: onlyTiles('AAAEEEINRSSTTLOOÑ[CH]?', 'spanish'), lexicon: 'Küche' });
  expect(parseLinkCode(formatLinkCode(link))).toEqual(link);
});

describe('what messengers do to a link', () => {
  it.each([
    ['a full stop', `${address}.`],
    ['brackets and a comma', `(${address}),`],
    ['an escaped bracket', `${address}%29`],
    ['a message around it', `Your turn #3! ${address} good luck`],
    ['words that run into it', `${address}Sent from my phone`],
    ['a tracking parameter before the #', address.replace('#', '/?fbclid=Ab_1#')],
    ['a tracking parameter after it', `${address}?utm_source=chat`],
    ['a redirect', `https://l.example/?u=${encodeURIComponent(address)}&h=1`],
    ['broken and quoted lines', address.replace(/(?<=#.*)\w{60}/g, '$&\r\n> ')],
    ['invisible break points', address.replace(/(?<=#.*)\w{20}/g, '$&\u200b')],
    ['the loss of its address', ` ${code}\n`],
  ])('survives %s', (_, text) => expect(findLinkCode(text)).toBe(code));

  it('is refused as cut short, wherever it is cut', () => {
    for (let lost = 1; lost <= code.length; lost++) {
      expect(problemWith(`${address.slice(0, -lost)}…`)).toBe('link-cut-short');
    }
  });

  it('is refused when any character is changed, dropped or doubled', () => {
    for (let at = 0; at < code.length - 1; at++) {
      for (const middle of [code[at] === 'x' ? 'X' : 'x', '', code[at].repeat(2)]) {
        expect(problemWith(`/link#${code.slice(0, at)}${middle}${code.slice(at + 1)}`)).toMatch(/damaged|cut-short/);
      }
    }
    expect(problemWith(address.toLowerCase())).toMatch(/damaged|cut-short/);
  });
});

it.each(['', 'hello', "5 o'clock", 'https://ann.example/link?game=abc'])('finds no game in %j', (text) => {
  expect(problemWith(text)).toBe('link-no-game');
});

it('tells a later version from damage', () => {
  expect(problemWith(withHead(code.slice(7), '2'))).toBe('link-later-version');
  expect(problemWith(`2${code.slice(1)}`)).toBe('link-damaged');
});

it('refuses an illegal move by its number, and names no tile', () => {
  const link = moved(newLinkGame(1), { kind: 'pass' });
  const exchange = { seat: 1, fingerprint: 7, action: { kind: 'exchange', tiles: [26, 26] } };
  const text = formatLinkCode({ ...link, moves: [...link.moves, exchange] });
  expect(refusal(() => replayLinkGame(parseLinkCode(text))).message).toBe('move 2 in this link is against the rules');
});

it('reads or refuses any body with a right checksum, and never fails in another way', () => {
  const random = seededRandom(1);
  const outcomes = new Set();
  for (let round = 0; round < 1500; round++) {
    const body = fixtures[round % 2].code.slice(7);
    const at = randomInteger(random, body.length);
    const rest = random() < 0.5 ? body.slice(at + 1) : '';
    const text = withHead(body.slice(0, at) + toDigits(randomInteger(random, BASE), 1) + rest);
    outcomes.add(refusal(() => formatGcg(replayLinkGame(parseLinkCode(text))))?.code);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining([undefined, 'link-damaged', 'link-illegal-move']));
});
