/** How long one person waits for the computer while another has many timed games against the champion. */
import { setTimeout as delay } from 'node:timers/promises';
import type { GameReply } from '../../src/online/games.ts';
import type { Caller } from '../../test/support/online-client.ts';
import { type Env, newPair, quantile, rounded, startInstance } from './common.ts';

const SAMPLES = 5;
const POLL_MS = 10;
/** Enough for the champion to take its usual time over a first move, and less than the last of 30 games waits. */
const CLOCK = { initialMs: 10_000, incrementMs: 2000, maxOvertimeMs: 0 };

function challenge(player: Caller, level: string): Promise<GameReply> {
  return player.call('createGame', { body: { opponents: [{ level }], first: 'opponent', rules: { clock: CLOCK } } });
}

async function answered(player: Caller, game: GameReply): Promise<GameReply> {
  while (game.turn === 0) game = await delay(POLL_MS).then(() => player.call('getGame', { id: game.id }));
  return game;
}

/** The milliseconds from asking for a game to the computer's first move in it, for several games in a row. */
async function waits(player: Caller, level: string, count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    const started = performance.now();
    await answered(player, await challenge(player, level));
    times.push(rounded(performance.now() - started));
  }
  return times;
}

export async function measureFairness(env: Env, games: number): Promise<object> {
  const server = await startInstance(env);
  try {
    const [busy, other] = await newPair(server.url);
    const backlog = await Promise.all(Array.from({ length: games }, () => challenge(busy, 'champion')));
    // The server is new, so the first of these also waits for the list's GADDAG to be built.
    const [beginnerFirst, ...beginner] = await waits(other, 'beginner', 1 + SAMPLES);
    const [champion] = await waits(other, 'champion', 1);
    const stillWaiting = (await busy.call('listGames')).games.filter(({ turn }) => turn === 0).length;
    let lostOnTime = 0;
    for (const game of backlog) {
      const { game: record } = await answered(busy, game);
      if (record.events.some((event) => event.kind === 'forfeit' && event.seat === 0)) lostOnTime++;
    }
    const beginnerAlone = quantile(await waits(other, 'beginner', SAMPLES), 0.5);
    const championAlone = quantile(await waits(other, 'champion', 3), 0.5);
    const median = quantile(beginner, 0.5);
    return {
      games,
      stillWaiting,
      lostOnTime,
      beginnerMs: { alone: beginnerAlone, first: beginnerFirst, median, worst: quantile(beginner, 1) },
      championMs: { alone: championAlone, behind: champion },
      overAlone: { beginner: rounded(median / beginnerAlone), champion: rounded(champion / championAlone) },
    };
  } finally {
    await server.kill();
  }
}
