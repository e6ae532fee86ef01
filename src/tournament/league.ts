/** How the divisions of one season lead to those of the next. */
import type { Division } from './division.ts';
import { standingsOf } from './standings.ts';

export interface LeagueShape {
  readonly divisionSize: number;
  /** How many go up from each division, and so how many come down. */
  readonly promoted: number;
}

/** Those who forfeited every game of a season. */
export function absentees(season: readonly Division[]): string[] {
  return season.flatMap(standingsOf).flatMap(({ player, card }) => {
    const games = card.filter(({ kind }) => kind !== 'bye');
    return games.length > 0 && games.every(({ kind, win }) => kind === 'forfeit' && win === 0) ? player.id : [];
  });
}

/** How many change places between the division at `upper` and the one below: at most half of either. */
export const moversBelow = (season: readonly Division[], upper: number, promoted: number): number =>
  Math.min(promoted, ...[upper, upper + 1].map((at) => Math.floor((season[at]?.players.length ?? 0) / 2)));

/**
 * The players of each division, the top one first. Newcomers start at the bottom, in the order of `players`. A place left
 * empty goes to the next in line, who is a relegated player first. A last division of under half the size joins the one above.
 */
export function nextDivisions(season: readonly Division[], players: readonly string[], shape: LeagueShape): string[][] {
  const tables = season.map((division) => standingsOf(division).map(({ player }) => player.id));
  const movers = (upper: number): number => moversBelow(season, upper, shape.promoted);
  const order = tables.flatMap((table, at) => [
    ...(tables[at - 1]?.slice(tables[at - 1].length - movers(at - 1)) ?? []),
    ...table.slice(movers(at - 1), table.length - movers(at)),
    ...(tables[at + 1]?.slice(0, movers(at)) ?? []),
  ]);
  const playing = new Set(players);
  const line = [...new Set([...order, ...players])].filter((player) => playing.has(player));
  const divisions: string[][] = [];
  const least = Math.max(2, shape.divisionSize / 2);
  while (line.length > 0)
    divisions.push(line.splice(0, line.length - shape.divisionSize < least ? line.length : shape.divisionSize));
  return divisions;
}
