/** Rooms of duplicate: making one, its rounds opening and closing, and the plays that are handed in. */
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { boardAfter, type DuplicateRound, positionOf, scoreDuplicatePlay } from '../../duplicate/round.ts';
import { formatMove, parseMove } from '../../formats/notation.ts';
import type { DuplicateControl, DuplicateMove, NewDuplicate } from '../../online/duplicates.ts';
import { LIMITS } from '../../online/limits.ts';
import { emptyBoard } from '../../rules/board.ts';
import { InputError } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { touchClub } from '../accounts/memberships.ts';
import { apiError } from '../api-error.ts';
import { BackgroundJob } from '../background-job.ts';
import { asDirector, findMember } from '../clubs/members.ts';
import type { ComputerThreads } from '../computer/threads.ts';
import type { Transaction } from '../db/database.ts';
import { checkRoomFor, lockRow } from '../db/rows.ts';
import type { Tables } from '../db/tables.ts';
import { setupFor } from '../games/create.ts';
import { idFor } from '../secrets.ts';
import type { RoomStore } from '../store/room-store.ts';

export type DuplicateRow = Tables['duplicates'];

const INTERVAL_MS = 200;
/** A round that is found this far past its end was open while the server could take no plays, so it gets its time again. */
const OUTAGE_MS = 5000;

export const masterOf = ({ master }: DuplicateRow): DuplicateRound[] => JSON.parse(master) as DuplicateRound[];

/** Gives its id. */
export async function createDuplicate(
  rooms: RoomStore,
  threads: ComputerThreads,
  user_id: string,
  body: NewDuplicate,
): Promise<string> {
  const { database } = rooms;
  const { name, seconds, club: club_id = null } = body;
  if (club_id !== null) await asDirector(database.db, club_id, user_id);
  await checkRoomFor(database.db, 'duplicates', ['user_id', user_id], LIMITS.eventsPerUser);
  const { setupId, setup } = await database.write(({ db }) => setupFor(rooms, db, 2, body));
  const rounds = await threads.drawMasterGame(setup, rooms.wordLists.forGame(setup).fingerprint);
  if (rounds.length === 0) throw apiError('bad-request', 'lexicon: no game can be played with that list');
  const id = idFor(user_id, body.key);
  const start = { version: 1, phase: 'waiting', round: 0, due_at: null, paused: 0, created_at: Date.now() } as const;
  await database.write(async (transaction) => {
    await transaction.db
      .insertInto('duplicates')
      .values({ ...start, id, user_id, club_id, setup_id: setupId, name, seconds, master: JSON.stringify(rounds) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    if (club_id !== null) await touchClub(transaction, club_id);
  });
  return id;
}

async function update(transaction: Transaction, row: DuplicateRow, change: Partial<DuplicateRow>): Promise<void> {
  await transaction.db
    .updateTable('duplicates')
    .set({ ...change, version: row.version + 1 })
    .where('id', '=', row.id)
    .execute();
  transaction.publish({ kind: 'feed', feed: 'duplicate', id: row.id });
  if (row.club_id !== null && (change.round === 1 || change.phase === 'over'))
    await touchClub(transaction, row.club_id);
}

const breakEnd = (paused: number): number | null => (paused ? null : Date.now() + LIMITS.duplicateBreakMs);
const roundEnd = ({ seconds }: DuplicateRow): number => Date.now() + 1000 * seconds;

function nextPhase(row: DuplicateRow): Partial<DuplicateRow> {
  if (row.phase === 'over') return {};
  if (row.phase !== 'open') return { phase: 'open', round: row.round + 1, due_at: roundEnd(row) };
  return row.round < masterOf(row).length
    ? { phase: 'closed', due_at: breakEnd(row.paused) }
    : { phase: 'over', due_at: null };
}

async function lockAsHost(transaction: Transaction, id: string, user: string): Promise<DuplicateRow> {
  const row = await lockRow(transaction, 'duplicates', id);
  if (row.user_id === user || (await findMember(transaction.db, row.club_id ?? '', user))?.role === 'director')
    return row;
  throw apiError('not-the-host', 'only whoever started this can do that');
}

export async function controlDuplicate(
  transaction: Transaction,
  id: string,
  user: string,
  control: DuplicateControl,
): Promise<void> {
  const row = await lockAsHost(transaction, id, user);
  if ('paused' in control) {
    const paused = Number(control.paused);
    if (paused !== row.paused)
      await update(transaction, row, { paused, due_at: row.phase === 'closed' ? breakEnd(paused) : row.due_at });
  } else if (control.phase === row.phase && control.round === row.round) await update(transaction, row, nextPhase(row));
}

export async function deleteDuplicate(transaction: Transaction, id: string, user: string): Promise<void> {
  await update(transaction, await lockAsHost(transaction, id, user), { phase: 'over' });
  await transaction.db.deleteFrom('duplicates').where('id', '=', id).execute();
}

async function isPlaying({ db }: Transaction, duplicate_id: string, user_id: string): Promise<boolean> {
  const own = db
    .selectFrom('duplicate_players')
    .select('user_id')
    .where((where) => where.and({ duplicate_id, user_id }));
  return (await own.executeTakeFirst()) !== undefined;
}

export async function joinDuplicate(transaction: Transaction, duplicate_id: string, user_id: string): Promise<void> {
  const row = await lockRow(transaction, 'duplicates', duplicate_id);
  if (await isPlaying(transaction, duplicate_id, user_id)) return;
  if (row.phase === 'over') throw apiError('game-over', 'the game is over');
  await checkRoomFor(transaction.db, 'duplicate_players', ['duplicate_id', duplicate_id], LIMITS.duplicatePlayers);
  await transaction.db.insertInto('duplicate_players').values({ duplicate_id, user_id }).execute();
  await update(transaction, row, {});
}

/** By room and round. A whole room asks for the same one within seconds. */
const positions = new LRUCache<string, Position>({ max: 200 });

function openPosition(row: DuplicateRow, { layout, tileSet }: Game): Position {
  const key = `${row.id} ${row.created_at} ${row.round}`;
  let position = positions.get(key);
  if (!position) {
    const master = masterOf(row);
    const board = boardAfter(emptyBoard(layout, tileSet), master.slice(0, row.round - 1));
    positions.set(key, (position = positionOf(board, master[row.round - 1].rack)));
  }
  return position;
}

/** The reply is the same whether or not the words are good. The lock keeps a play from slipping in after the close. */
export async function playDuplicate(
  rooms: RoomStore,
  transaction: Transaction,
  id: string,
  user_id: string,
  { round, move }: DuplicateMove,
): Promise<DuplicateMove> {
  const { db } = transaction;
  const row = await lockRow(transaction, 'duplicates', id);
  if (!(await isPlaying(transaction, id, user_id))) throw apiError('not-a-player', 'you have no seat in this game');
  if (row.phase !== 'open' || row.round !== round)
    throw apiError('round-closed', `round ${round} is not open`, { round });
  const key = { duplicate_id: id, round, user_id };
  if (move === null) {
    await db
      .deleteFrom('duplicate_plays')
      .where((where) => where.and(key))
      .execute();
    return { round, move };
  }
  const setup = await rooms.reader.setup(db, row.setup_id);
  const position = openPosition(row, setup);
  const { board } = position;
  const play = parseMove(board, move);
  if (play.kind !== 'play') throw new InputError('play-no-tiles', 'the play puts no tile on the board');
  const score = scoreDuplicatePlay(rooms.wordLists.forGame(setup).lexicon, position, play);
  const played = { move: formatMove(board, play), score };
  await db
    .insertInto('duplicate_plays')
    .values({ ...key, ...played })
    .onConflict((conflict) => conflict.columns(['duplicate_id', 'round', 'user_id']).doUpdateSet(played))
    .execute();
  return { round, move: played.move };
}

export function watchRounds({ database }: RoomStore, report: (error: unknown) => void): BackgroundJob {
  const advance = async (transaction: Transaction, id: string): Promise<void> => {
    const row = await lockRow(transaction, 'duplicates', id);
    const late = Date.now() - (row.due_at ?? Infinity);
    if (late >= 0)
      await update(
        transaction,
        row,
        row.phase === 'open' && late > OUTAGE_MS ? { due_at: roundEnd(row) } : nextPhase(row),
      );
  };
  const advanceDue = async (): Promise<void> => {
    const { rows } = await sql<{ id: string }>`select id from duplicates where due_at <= ${Date.now()}`.execute(
      database.db,
    );
    for (const { id } of rows) await database.write((transaction) => advance(transaction, id));
  };
  return new BackgroundJob(INTERVAL_MS, advanceDue, report);
}
