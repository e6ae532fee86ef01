/** What is sent and answered about tournaments. A page should import only the types. */
import * as z from 'zod';
import { MAX_GAME_SCORE, MAX_ROUNDS, PAIRING_SYSTEMS } from '../tournament/division.ts';
import { type Act, VENUES } from '../tournament/tournament.ts';
import { id, lineOfText, secret, time } from './accounts.ts';
import { gameSettings } from './games.ts';
import { LIMITS } from './limits.ts';
import type { Route } from './route.ts';

export const title = lineOfText(LIMITS.titleLength);
export const memberName = lineOfText(LIMITS.memberNameLength);
export const requestKey = id
  .optional()
  .describe('Any id of your choice. A request sent twice with one key counts once');

const points = z.int().min(-MAX_GAME_SCORE).max(MAX_GAME_SCORE);
export const scores = z.tuple([points, points]).readonly().describe('In the order of the players');
const two = z.tuple([id, id]).readonly();
const round = z.int().min(1).max(MAX_ROUNDS);
const system = z.enum(PAIRING_SYSTEMS);
const seeding = z.int().min(0).max(9999);
const absent = z.array(id).min(1).max(2).readonly();
const result = z.union([z.object({ scores }), z.object({ absent, spread: points.min(0) })]);
const bye = z.object({ player: id, spread: points.describe('Above zero a win, below zero a loss, and zero no game') });

export const eventGame = gameSettings
  .pick({ lexicon: true, tiles: true, board: true, rules: true })
  .extend({ rated: z.boolean().optional().describe("Whether online games count for the server's ratings too") });

const settings = z.object({
  name: title,
  venue: z.enum(VENUES).describe('`mixed` plays a game online if either player is `remote`'),
  open: z.boolean().describe('Members may enter themselves, until the first round is paired'),
  cancelled: z.boolean().describe('Its games stop, and its results leave the ladder'),
  game: eventGame,
});

const divisionSettings = z.object({
  name: z.union([z.literal(''), title]),
  schedule: z
    .array(system)
    .max(MAX_ROUNDS)
    .readonly()
    .describe('How each round is paired. Empty for any number of rounds'),
  spreadCap: points.min(1).nullable(),
  byeSpread: points,
  prizes: z.int().min(1).max(100).describe("The places that Gibson's rule protects"),
  consolation: z.boolean().describe('Those who are out of a knockout play on'),
});

const pairing = z.object({
  id,
  table: z.int(),
  players: two.describe('The first starts'),
  drew: z.literal(true).optional().describe('Who started is not known'),
  result: result.nullable(),
});

const division = divisionSettings.extend({
  id,
  players: z
    .array(
      z.object({
        id: id.describe('As a member'),
        name: z.string(),
        rating: z.int(),
        withdrawn: z.boolean(),
        remote: z.boolean().optional(),
      }),
    )
    .readonly(),
  rounds: z
    .array(
      z.object({
        system: system.optional(),
        seeds: z.array(id).readonly().optional().describe('Of the knockout that this round opens'),
        pairings: z.array(pairing).readonly(),
        byes: z.array(bye).readonly(),
      }),
    )
    .readonly(),
});

const tournamentReply = settings
  .extend({
    id,
    version: z.int(),
    club: z.object({ id, name: z.string() }),
    league: z.object({ id, season: z.int(), promoted: z.int(), endsAt: time.nullable() }).nullable(),
    you: z.object({ member: id, director: z.boolean() }).nullable(),
    divisions: z.array(division).readonly(),
    games: z.record(id, id).describe('The online game of each pairing that has one'),
    reports: z.record(id, z.object({ player: id, scores })).describe('By pairing, the scores that await confirmation'),
  })
  .meta({ id: 'Tournament' });
export type TournamentReply = z.infer<typeof tournamentReply>;

const act = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), key: requestKey, ...shape });

const actRequest = z.discriminatedUnion('kind', [
  act('settings', { settings: settings.partial() }),
  act('division', {
    division: id.optional().describe('Leave it out to add one'),
    settings: divisionSettings.partial(),
  }),
  act('remove-division', { division: id }),
  act('enter', {
    division: id,
    players: z
      .array(
        z.union([
          z.object({ member: id, rating: seeding.optional() }),
          z.object({ name: memberName, rating: seeding.optional() }),
        ]),
      )
      .min(1)
      .max(LIMITS.members)
      .describe("A name that the club lacks becomes a member with no account. The rating is by default the ladder's"),
    missed: points.default(-50).describe('The bye that a late entry gets for each round gone'),
  }),
  act('player', {
    player: id,
    change: z.object({ rating: seeding, withdrawn: z.boolean(), remote: z.boolean() }).partial(),
  }),
  act('remove-player', { player: id }),
  act('pair', {
    division: id,
    round,
    system: system.optional().describe("By default the schedule's, or Swiss"),
    force: z.boolean().optional().describe('Pair although results are still to come'),
  }),
  act('pair-by-hand', {
    division: id,
    round,
    amend: z.boolean().default(false).describe('The round exists, and these players are paired afresh in it'),
    pairs: z.array(two).default([]),
    byes: z.array(bye).default([]),
  }),
  act('unpair', { division: id, round }),
  act('result', {
    pairing: id,
    result: result.nullable(),
    replaces: result
      .nullable()
      .default(null)
      .describe('The result that you saw. If there is now another, you are told'),
  }),
  act('undo', { number: z.int().min(1) }),
]);
export type ActRequest = z.output<typeof actRequest>;

const logEntry = z.object({
  number: z.int(),
  at: time,
  source: z.enum(['director', 'player', 'table', 'game', 'league']),
  by: z.string().nullable().describe("The member's name"),
  undone: z.boolean(),
  key: z.string().nullable().describe('Of the request that made it'),
  act: z
    .looseObject({ kind: z.string() })
    .describe('As it was applied, with the pairings that were made') as unknown as z.ZodType<Act>,
  pairing: z.object({ division: id, round: z.int(), players: two }).optional().describe('For a result'),
});
export type LogEntry = z.infer<typeof logEntry>;

const scoreReport = z.object({
  pairing: id,
  player: id.describe('Who reports'),
  scores,
  tableKey: secret.optional().describe("From the table's QR code. A player who is signed in needs none"),
  device: id.describe('Any id that stays with the device. The two reports must come from different ones'),
});
export type ScoreReport = z.infer<typeof scoreReport>;

export const TOURNAMENT_ROUTES = {
  createTournament: {
    route: 'POST /api/clubs/:id/tournaments',
    access: 'user',
    summary: 'Make a tournament of one division',
    body: settings
      .omit({ cancelled: true })
      .partial()
      .extend({ name: title, division: divisionSettings.partial().optional(), key: requestKey }),
    reply: tournamentReply,
  },
  getTournament: {
    route: 'GET /api/tournaments/:id',
    access: 'anyone',
    summary: 'A tournament, with all its pairings and results',
    reply: tournamentReply,
  },
  direct: {
    route: 'POST /api/tournaments/:id/acts',
    access: 'user',
    summary: "Do, or undo, one of a director's acts",
    body: actRequest,
    bodyBytes: LIMITS.eventBodyBytes,
    reply: tournamentReply,
  },
  tournamentLog: {
    route: 'GET /api/tournaments/:id/log',
    access: 'user',
    summary: 'For a director: a page of the acts, the latest first',
    query: z.object({ before: z.coerce.number().int().min(1).optional() }),
    reply: z.object({ entries: z.array(logEntry), names: z.record(id, z.string()) }),
  },
  enterTournament: {
    route: 'PUT /api/tournaments/:id/entry',
    access: 'user',
    summary: 'Enter or withdraw, as a member',
    body: z.object({ entered: z.boolean(), remote: z.boolean().optional() }),
    reply: tournamentReply,
  },
  tableKeys: {
    route: 'GET /api/tournaments/:id/tables',
    access: 'user',
    summary: "For a director: the key of each table's QR code, which lasts for the whole tournament",
    reply: z.object({ tables: z.array(z.object({ division: id, table: z.int(), key: z.string() })) }),
  },
  reportScores: {
    route: 'POST /api/tournaments/:id/reports',
    access: 'anyone',
    summary: "Report a game's scores. They count when the opponent reports the same",
    body: scoreReport,
    reply: tournamentReply,
  },
  importResults: {
    route: 'POST /api/tournaments/:id/import',
    access: 'user',
    summary: 'Add the divisions of a .t file or a CSV of results. The first takes the place of one that is empty',
    body: z.object({ text: z.string(), fileName: z.string().max(300).optional(), key: requestKey }),
    bodyBytes: LIMITS.resultsBodyBytes,
    reply: tournamentReply,
  },
  exportResults: {
    route: 'GET /api/tournaments/:id/export',
    access: 'anyone',
    summary: 'The results as a CSV, or one division as a .t file',
    query: z.object({ format: z.enum(['csv', 't']).default('csv'), division: id.optional() }),
    reply: z.string(),
  },
} as const satisfies Record<string, Route>;
