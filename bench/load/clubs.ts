/** A large online round, a full room of duplicate and a broadcast with many watchers, each against the same server idle. */
import { equal, ok } from 'node:assert';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { boardAfter, positionOf } from '../../src/duplicate/round.ts';
import { formatCgp } from '../../src/formats/cgp.ts';
import type { DuplicateReply } from '../../src/online/duplicates.ts';
import { emptyBoard } from '../../src/rules/board.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { Caller } from '../../test/support/online-client.ts';
import { topMove } from '../../test/support/top-move.ts';
import { type Env, inParallel, newPair, quantile, rounded, startInstance } from './common.ts';

const [GAMES, PLAYERS, WATCHERS] = [200, 200, 1000];
const ROUNDS = 8;
/** All of a round's plays come in this time, as they do in its last seconds. */
const ROUND_MS = 5000;
const CHANGES = 40;
const CHANGE_MS = 1000;
const READS_EACH = 40;
const random = seededRandom(1);

async function timed(request: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await request();
  return performance.now() - start;
}

/** Each request is sent at a random moment within `ms`, whether or not earlier ones have been answered. */
const scattered = (ms: number, requests: readonly (() => Promise<unknown>)[]): Promise<number[]> =>
  Promise.all(requests.map((request) => delay(random() * ms).then(() => timed(request))));

function compared(idle: readonly number[], loaded: readonly number[]): object {
  const [idleMedian, idleP99, p99] = [quantile(idle, 0.5), quantile(idle, 0.99), quantile(loaded, 0.99)];
  const ratios = { overIdleMedian: rounded(p99 / idleMedian), overIdleP99: rounded(p99 / idleP99) };
  return { requests: loaded.length, idleMedian, idleP99, median: quantile(loaded, 0.5), p99, ...ratios };
}

async function guests(url: string, count: number): Promise<Caller[]> {
  const made: Caller[] = [];
  await inParallel(count, 8, async (index) => void made.push(await new Caller(url).become(`Player ${index}`)));
  return made;
}

/** Gives a function that ends them, with how long each change took to reach the last one. */
async function follow(
  url: string,
  feed: string,
  id: string,
  count: number,
): Promise<(changedAt: readonly number[]) => Promise<object>> {
  const child = fork(new URL('followers.ts', import.meta.url), [url, feed, id, String(count)]);
  await once(child, 'message');
  return async (changedAt) => {
    await delay(1000);
    child.send('report');
    const [arrivals] = (await once(child, 'message')) as [{ sockets: number; at: number }[]];
    child.disconnect();
    equal(arrivals.filter(({ sockets }) => sockets === count).length, changedAt.length);
    const times = arrivals.map(({ at }, index) => at - changedAt[index]);
    return { median: quantile(times, 0.5), worst: quantile(times, 1) };
  };
}

/** From the director's request until every player's socket has told of their game. */
async function measureRound(url: string): Promise<object> {
  const players = await guests(url, 2 * GAMES);
  const [director] = players;
  const club = await director.call('createClub', { body: { name: 'Club' } });
  for (const player of players) await player.call('joinClub', { id: club.id, body: { invite: club.invite ?? '' } });
  const { members } = await director.call('getClub', club);
  const body = { name: 'Open', venue: 'online', game: { rules: { preset: 'international' } } } as const;
  const { id, divisions } = await director.call('createTournament', { id: club.id, body });
  const division = divisions[0].id;
  await director.call('direct', {
    id,
    body: { kind: 'enter', division, players: members.map((member) => ({ member: member.id })) },
  });
  const sockets = players.map((player) => player.socket());
  await Promise.all(sockets.map((socket) => once(socket, 'message')));
  const told = sockets.map(
    (socket) =>
      new Promise((resolve) => socket.on('message', (data: Buffer) => data.includes('"summary"') && resolve(true))),
  );
  const ms = await timed(() =>
    Promise.all([director.call('direct', { id, body: { kind: 'pair', division, round: 1 } }), ...told]),
  );
  for (const socket of sockets) socket.terminate();
  return { games: Object.keys((await director.call('getTournament', { id })).games).length, ms: rounded(ms) };
}

async function playRoom(
  url: string,
  players: readonly Caller[],
  followers: number,
  roundMs = ROUND_MS,
): Promise<{ times: number[]; deliveryMs: object }> {
  const [host] = players;
  let room: DuplicateReply = await host.call('createDuplicate', { body: { name: 'Room' } });
  const { id, setup } = room;
  for (const player of new Set(players)) await player.call('joinDuplicate', { id });
  const end = await follow(url, 'duplicate', id, followers);
  const [times, changedAt]: number[][] = [[], []];
  const advance = async (): Promise<void> => {
    changedAt.push(Date.now());
    room = await host.call('controlDuplicate', { id, body: { phase: room.phase, round: room.round } });
  };
  for (let round = 1; round <= ROUNDS; round++) {
    await advance();
    const position = positionOf(
      boardAfter(emptyBoard(setup.layout, setup.tileSet), room.rounds),
      room.draw?.rack ?? [],
    );
    const move = await topMove({ cgp: formatCgp(position) });
    times.push(
      ...(await scattered(
        roundMs,
        players.map((player) => () => player.call('playDuplicate', { id, body: { round, move } })),
      )),
    );
    await advance();
    await delay(300);
  }
  ok(room.table.every(({ total }) => total === room.rounds.reduce((sum, { score }) => sum + score, 0)));
  return { times, deliveryMs: await end(changedAt) };
}

/** The idle room has one player, who hands in a play four times less often than the full room does. */
async function measureDuplicate(url: string): Promise<object> {
  const players = await guests(url, PLAYERS);
  // Neither room is measured while the server's code is still being compiled.
  await playRoom(url, players, 1, 0);
  const full = await playRoom(url, players, PLAYERS);
  const idle = await playRoom(
    url,
    Array.from({ length: PLAYERS / 4 }, () => players[0]),
    1,
  );
  return { players: PLAYERS, replyMs: compared(idle.times, full.times), toLastPlayerMs: full.deliveryMs };
}

async function measureBroadcast(url: string): Promise<object> {
  const players = await newPair(url);
  let played = await players[0].startGame([players[1]]);
  while (played.mover !== null) {
    const move = await topMove(await players[played.mover].call('getGame', played));
    played = await players[played.mover].call('move', { id: played.id, body: { turn: played.turn, move } });
  }
  async function run(watchers: number): Promise<{ publishes: number[]; reads: number[]; deliveryMs: object }> {
    const { id } = await players[0].call('createBroadcast', { body: { title: 'Final' } });
    const end = await follow(url, 'broadcast', id, watchers);
    const [publishes, reads, changedAt]: number[][] = [[], [], []];
    for (let number = 1; number <= CHANGES; number++) {
      const game = {
        ...played.game,
        events: played.game.events.slice(0, 2 + (number % (played.game.events.length - 1))),
      };
      const reading = scattered(
        CHANGE_MS,
        Array.from({ length: READS_EACH }, () => () => players[1].call('getBroadcast', { id })),
      );
      changedAt.push(Date.now());
      publishes.push(await timed(() => players[0].call('publishGame', { id, body: { number, game } })));
      reads.push(...(await reading));
    }
    return { publishes, reads, deliveryMs: await end(changedAt) };
  }
  const [full, idle] = [await run(WATCHERS), await run(1)];
  return {
    watchers: WATCHERS,
    publishMs: compared(idle.publishes, full.publishes),
    readMs: compared(idle.reads, full.reads),
    toLastWatcherMs: full.deliveryMs,
  };
}

export async function measureClubs(env: Env): Promise<object> {
  const server = await startInstance(env);
  try {
    const figures = {
      round: await measureRound(server.url),
      duplicate: await measureDuplicate(server.url),
      broadcast: await measureBroadcast(server.url),
    };
    ok(server.log() === '', server.log());
    return figures;
  } finally {
    await server.kill();
  }
}
