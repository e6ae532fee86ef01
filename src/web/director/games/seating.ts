/** A round as it is being paired by hand. Tables that have a result are no part of it. */
import type { Bye, Division, Pairing, Round } from '../../../tournament/division.ts';

export interface Seating {
  readonly tables: readonly number[];
  /** Two for each table, the starter first. An empty seat is ''. */
  readonly seats: readonly string[];
  /** Everyone who can be moved, seated or not. */
  readonly players: readonly string[];
}

const NO_ROUND: Round = { pairings: [], byes: [] };

export function seatingOf(division: Division, { pairings, byes }: Round = NO_ROUND): Seating {
  const played = pairings.filter(({ result }) => result);
  const fixed = new Set(played.flatMap(({ players }) => players));
  const present = new Set([...pairings.flatMap(({ players }) => players), ...byes.map(({ player }) => player)]);
  const players = division.players
    .filter(({ id, withdrawn }) => !fixed.has(id) && (!withdrawn || present.has(id)))
    .map(({ id }) => id);
  const byTable = new Map(pairings.map((pairing) => [pairing.table, pairing]));
  const tables = pairings.flatMap(({ table, result }) => (result ? [] : table));
  for (let table = 1; 2 * tables.length + 1 < players.length; table++) if (!byTable.has(table)) tables.push(table);
  tables.sort((a, b) => a - b);
  return { tables, players, seats: tables.flatMap((table) => byTable.get(table)?.players ?? ['', '']) };
}

/** Only what differs from `round`, so that the other tables keep their online games and their reported scores. */
export function changesTo(
  { tables, seats, players }: Seating,
  byeOf: (player: string) => number,
  round: Round = NO_ROUND,
): { pairs: Pairing['players'][]; byes: Bye[] } {
  const before = new Map(round.pairings.map(({ table, players: pair }) => [table, pair.join()]));
  const pairs = tables.flatMap((table, at) => {
    const pair = [seats[2 * at], seats[2 * at + 1]] as const;
    return pair.includes('') || before.get(table) === pair.join() ? [] : [pair];
  });
  const hadGame = new Set(round.pairings.flatMap((pairing) => pairing.players));
  const hadBye = new Map(round.byes.map(({ player, spread }) => [player, spread]));
  const byes = players
    .filter((player) => !seats.includes(player) && (hadGame.has(player) || byeOf(player) !== (hadBye.get(player) ?? 0)))
    .map((player) => ({ player, spread: byeOf(player) }));
  return { pairs, byes };
}
