/** Listing and opening games on two servers, one with ten times the other's games, asked turn and turn about. */
import { ok } from 'node:assert';
import { join } from 'node:path';
import { sql } from 'kysely';
import { usingDatabase } from '../../src/server/db/open.ts';
import type { Sql } from '../../src/server/db/tables.ts';
import { newId } from '../../src/server/secrets.ts';
import { Caller, type ServerProcess } from '../../test/support/online-client.ts';
import { topMove } from '../../test/support/top-move.ts';
import { type Env, inParallel, newPair, quantile, rounded, startInstance } from './common.ts';

/** The same on both servers, so that each user's own history grows tenfold too. */
const USERS = 100;
const UNFINISHED_EACH = 5;
const WARM_UP = 200;
const SAMPLES = 800;

interface Site {
  readonly users: readonly Caller[];
  readonly ids: readonly string[];
}

async function playedGame(url: string): Promise<string> {
  const players = await newPair(url);
  let game = await players[0].startGame([players[1]]);
  const { id } = game;
  while (game.mover !== null) {
    const mover = players[game.mover];
    const move = await topMove(await mover.call('getGame', { id }));
    game = await mover.call('move', { id, body: { turn: game.turn, move } });
  }
  return id;
}

/** Stores copies of one whole game, with all its steps, under new ids and between other players. */
async function copyGame(db: Sql, model: string, ids: readonly string[], users: readonly Caller[]): Promise<void> {
  const game = await db.selectFrom('games').selectAll().where('id', '=', model).executeTakeFirstOrThrow();
  const seats = await db.selectFrom('seats').selectAll().where('game_id', '=', model).execute();
  for (let start = 0; start < ids.length; start += 1000) {
    const batch = ids.slice(start, start + 1000);
    const games = batch.map((id) => ({ ...game, id, invite: id }));
    const sitters = batch.flatMap((game_id, index) =>
      seats.map((seat) => {
        const user_id = users[(index + seat.seat) % USERS].id;
        return { ...seat, game_id, user_id, ended_at: game.updated_at - start - index };
      }),
    );
    await db.insertInto('games').values(games).execute();
    await db.insertInto('seats').values(sitters).execute();
    await sql`insert into steps select games.id, number, step from games cross join steps
      where steps.game_id = ${model} and games.id in (${sql.join(batch)})`.execute(db);
    // SQLite never waits, and the client has to notice when a server closes an idle connection.
    await new Promise(setImmediate);
  }
}

async function fill({ url }: ServerProcess, env: Env, games: number): Promise<Site> {
  const users = await Promise.all(Array.from({ length: USERS }, () => new Caller(url).become('Ann')));
  await inParallel(USERS * UNFINISHED_EACH, 4, async (index) => {
    await users[index % USERS].startGame([users[(index + 1) % USERS]]);
  });
  const model = await playedGame(url);
  const ids = Array.from({ length: games }, newId);
  const place = env.DATABASE_URL ? { url: env.DATABASE_URL } : { file: join(env.RACKFUL_HOME, 'server.db') };
  await usingDatabase(place, async ({ db, kind }) => {
    await copyGame(db, model, ids, users);
    // PostgreSQL would do this by itself in time. Done now, it does not run during the measurement.
    if (kind === 'postgres') await sql`vacuum analyze`.execute(db);
  });
  return { users, ids };
}

/** No game is opened twice, so none is found in the server's memory. */
const REQUESTS: Record<string, (site: Site, sample: number) => ReturnType<Caller['send']>> = {
  home: ({ users }, sample) => users[sample % USERS].send('listGames', { query: { status: 'current' } }),
  listFinished: ({ users }, sample) => users[sample % USERS].send('listGames', { query: { status: 'over' } }),
  open: ({ users, ids }, sample) => {
    const id = ids[Math.floor((sample * ids.length) / (WARM_UP + SAMPLES))];
    return users[sample % USERS].send('getGame', { id });
  },
};

export async function measureGrowth(envs: readonly [Env, Env], games: number): Promise<object> {
  const servers = await Promise.all(envs.map(startInstance));
  try {
    const sites = [await fill(servers[0], envs[0], games / 10), await fill(servers[1], envs[1], games)];
    const figures: Record<string, object> = {};
    for (const [name, request] of Object.entries(REQUESTS)) {
      const times: number[][] = [[], []];
      for (let sample = 0; sample < WARM_UP + SAMPLES; sample++) {
        for (const side of [sample % 2, 1 - (sample % 2)]) {
          const start = performance.now();
          const { status, text } = await request(sites[side], sample);
          if (sample >= WARM_UP) times[side].push(performance.now() - start);
          ok(status === 200 && text.includes('"seats"'), text);
        }
      }
      const medianMs = times.map((each) => quantile(each, 0.5));
      figures[name] = { medianMs, ratio: rounded(medianMs[1] / medianMs[0]) };
    }
    return { games: [games / 10, games], ...figures };
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
  }
}
