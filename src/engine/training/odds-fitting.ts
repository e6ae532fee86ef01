/**
 * Learns the odds of winning from a lead. What the mover will still gain is close to normally distributed, with a mean
 * and a deviation that depend on the size of the bag, so self-play need only measure those two.
 */
import type { Leaves, Odds } from '../../lexicon/leaves.ts';
import { getLayout } from '../../rules/layout.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import type { KernelHost, Tally } from '../host/host.ts';
import { bagSizes, DEVIATION_PER_SCALE } from '../odds.ts';

/** Sizes of bag are pooled with their neighbours until they have this many turns between them. */
const ENOUGH_TURNS = 600;
const ROUGH_GAMES = 200;

export function emptyOddsTally(tileSet: TileSet): Tally {
  return new Float64Array(3 * bagSizes(tileSet));
}

export function fitOdds(tally: Tally): Odds {
  const sizes = tally.length / 3;
  return Array.from({ length: sizes }, (_, bag) => {
    let [turns, sum, squares] = [0, 0, 0];
    for (let reach = 0; turns < ENOUGH_TURNS && reach < sizes; reach++) {
      for (const near of new Set([bag - reach, bag + reach])) {
        if (near < 0 || near >= sizes) continue;
        turns += tally[3 * near];
        sum += tally[3 * near + 1];
        squares += tally[3 * near + 2];
      }
    }
    const mean = sum / Math.max(turns, 1);
    const deviation = Math.sqrt(Math.max(squares / Math.max(turns, 1) - mean ** 2, 1));
    return [Math.round(mean * 10) / 10, Math.round(deviation * (1 / DEVIATION_PER_SCALE) * 10) / 10];
  });
}

/** The odds that came with the leaves if they suit the size of the bag, or else rough ones from a few quick games. */
export function oddsFor(host: KernelHost, leaves: Leaves): Odds {
  if (leaves.odds?.length === bagSizes(host.tileSet)) return leaves.odds;
  return fitOdds(host.sampleOdds({ layout: getLayout('standard'), leaves, seed: 0, from: 0, to: ROUGH_GAMES }));
}
