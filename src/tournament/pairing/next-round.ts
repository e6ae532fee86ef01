import { InputError } from '../../rules/errors.ts';
import type { Division, PairingSystem } from '../division.ts';
import { type Draw, type Entrant, fieldOf, gibsonContenders, withStarts } from './field.ts';
import { pairKnockout } from './knockout.ts';
import { pairRoundRobin } from './round-robin.ts';
import { pairSwiss } from './swiss.ts';

/** By players' ids, the top table first. The first of each pair starts. */
export interface NextRound {
  readonly pairs: readonly (readonly [string, string])[];
  readonly byes: readonly string[];
  readonly seeds?: readonly string[];
}

/** First meets second and third meets fourth, repeats or not. The lowest of those with the fewest byes sits out. */
function pairKingOfTheHill(field: readonly Entrant[], contenders: number): Draw {
  const fewest = Math.min(...field.map(({ byes }) => byes));
  const bye = contenders > 0 ? 0 : field.findLastIndex(({ byes }) => byes === fewest);
  const byes = field.length % 2 === 1 ? [field[bye]] : [];
  const order = field.filter((entrant) => !byes.includes(entrant));
  // A clinched leader meets the best player who can win no prize.
  if (contenders > 0 && byes.length === 0)
    order.splice(1, 0, ...order.splice(Math.min(contenders, order.length - 1), 1));
  const pairs = order.flatMap((entrant, at) => (at % 2 === 0 ? [[entrant, order[at + 1]] as const] : []));
  return { pairs: withStarts(pairs), byes };
}

/** Pairs those who have not withdrawn, on the results so far. */
export function pairNextRound(division: Division, system: Exclude<PairingSystem, 'manual'>): NextRound {
  const field = fieldOf(division);
  const draws = {
    swiss: () => pairSwiss(field, gibsonContenders(division, field)),
    'king-of-the-hill': () => pairKingOfTheHill(field, gibsonContenders(division, field)),
    'round-robin': () => pairRoundRobin(division, field),
    knockout: () => pairKnockout(division, field),
  };
  const draw = field.length >= 2 ? draws[system]() : undefined;
  if (!draw || 2 * draw.pairs.length + draw.byes.length < 2)
    throw new InputError('too-few-players', 'fewer than two players are left to pair');
  return {
    pairs: draw.pairs.map(([a, b]) => [a.player.id, b.player.id]),
    byes: draw.byes.map(({ player }) => player.id),
    seeds: draw.seeds,
  };
}
