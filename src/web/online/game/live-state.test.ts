import { expect, it } from 'vitest';
import { seededRandom } from '../../../rules/random.ts';
import { createGame } from '../../../rules/game.ts';
import { startGame } from '../../../rules/referee.ts';
import { withChat, withLastSeen, withReply, withTime } from './live-state.ts';

const game = startGame(createGame({ players: [{ name: 'A' }, { name: 'B' }], rules: { clock: {} } }), {
  random: seededRandom(1),
  now: 0,
});
const reply = (fields) => structuredClone({ game, version: 5, turn: 2, seat: 0, status: 'playing', ...fields });
const start = withReply({ chat: [] }, reply());

it('ignores a reply that is no newer, unless it is from another seat', () => {
  expect(withReply(start, reply())).toBe(start);
  expect(withReply(start, reply({ version: 4, seat: 1 }))).toBe(start);
  expect(withReply(start, reply({ seat: 1 })).reply.seat).toBe(1);
});

it('keeps the same game object until someone moves', () => {
  const asked = withReply(start, reply({ version: 6, takeback: { seat: 1 } }));
  expect(asked.reply.takeback).toEqual({ seat: 1 });
  expect(asked.reply.game).toBe(start.reply.game);
  expect(withReply(start, reply({ version: 6, turn: 3 })).reply.game).not.toBe(start.reply.game);
});

it('follows a clock that the server stops within a turn', () => {
  const stop = { kind: 'clock', seat: 0, running: false, at: 5 };
  const stopped = withReply(start, reply({ version: 6, game: { ...game, events: [...game.events, stop] } }));
  expect(stopped.reply.game.events.at(-1)).toEqual(stop);
});

it('reports a game from a later release', () => {
  const later = withReply(start, reply({ version: 6, turn: 3, game: { ...game, version: 2 } }));
  expect(later.error.code).toBe('unknown-game-version');
});

it("takes the server's time from the quickest reply, but follows a clock that was reset", () => {
  const offsets = (...all) => all.reduce(withTime, start).clockOffset;
  expect(offsets(-300, -40, -900)).toBe(-40);
  expect(offsets(-40, -3_600_000)).toBe(-3_600_000);
});

it('merges chat by number', () => {
  const merged = withChat(withChat(start, [{ number: 3 }]), [{ number: 1 }, { number: 2 }, { number: 3 }]);
  expect(merged.chat.map(({ number }) => number)).toEqual([1, 2, 3]);
});

it('shows a stored game only until the server has spoken, even of an older version', () => {
  const seen = { reply: reply({ unread: 2 }), chat: [{ number: 1 }], seenAt: 7 };
  expect(withLastSeen(start, seen)).toBe(start);
  expect(withLastSeen({ chat: [], error: 'private' }, seen).reply).toBeUndefined();
  const stored = withLastSeen({ chat: [] }, seen);
  expect(stored).toMatchObject({ seenAt: 7, chat: seen.chat, reply: { version: 5 } });
  const same = withReply(stored, reply({ unread: 0 }));
  expect([same.seenAt, same.reply.unread]).toEqual([undefined, 0]);
  expect(same.reply.game).toBe(stored.reply.game);
  expect(withReply(stored, reply({ version: 4 })).reply.version).toBe(4);
});
