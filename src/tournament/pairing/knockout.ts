import type { Division } from '../division.ts';
import { bracketOf } from '../standings.ts';
import { type Draw, type Entrant, withStarts } from './field.ts';
import { pairSwiss } from './swiss.ts';

/** The seeds, from 0, as they stand down a bracket in which the best meet last: 0 3 1 2 for four. */
function bracketOrder(size: number): number[] {
  return size <= 1 ? [0] : bracketOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** Someone whose opponent's half of the bracket is empty goes through with a bye. */
export function pairKnockout(division: Division, field: readonly Entrant[]): Draw {
  const { seeds, survived, played } = bracketOf(division, true);
  const isIn = ({ player }: Entrant): boolean => survived.get(player.id) === played;
  const places = bracketOrder(2 ** Math.ceil(Math.log2(seeds.length))).map((seed) =>
    field.find((entrant) => entrant.player.id === seeds[seed] && isIn(entrant)),
  );
  let groups: Entrant[][] = [];
  for (let at = 0, width = 2 ** (played + 1); at < places.length; at += width)
    groups.push(places.slice(at, at + width).filter((entrant) => entrant !== undefined));
  // Pairings by hand may have left more than two in one part of the bracket. The rest then meet as they stand in it.
  if (groups.some((group) => group.length > 2))
    groups = groups.flat().flatMap((_, at, left) => (at % 2 === 0 ? [left.slice(at, at + 2)] : []));
  const rest = pairSwiss(division.consolation ? field.filter((entrant) => !isIn(entrant)) : [], 0);
  return {
    pairs: [...withStarts(groups.filter((group) => group.length === 2).map(([a, b]) => [a, b])), ...rest.pairs],
    byes: [...groups.filter((group) => group.length === 1).flat(), ...rest.byes],
    seeds: played === 0 ? seeds : undefined,
  };
}
