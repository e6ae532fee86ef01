/**
 * The chance of winning from a lead. What the mover will still gain is close to normally distributed, with a mean and a
 * spread that depend on the size of the bag, so self-play need only measure those two.
 */
import type { Leaves, Odds } from '../lexicon/leaves.ts';
import { getLayout } from '../rules/layout.ts';
import { defaultPlayRules } from '../rules/position.ts';
import { fullBag, type TileSet } from '../rules/tile-set.ts';
import { RACK_SIZE } from '../rules/tiles.ts';
import type { TallyJob, Tally } from './training/leave-fitting.ts';
import type { KernelHost } from './host/host.ts';

/** A logistic curve with this scale for each point of standard deviation lies within 1% of the normal one. */
const SCALE_PER_DEVIATION = 1 / 1.7;
/** Sizes of bag are pooled with their neighbours until they have this many turns between them. */
const ENOUGH_TURNS = 600;
const ROUGH_GAMES = 200;

const bagSizes = (tileSet: TileSet): number => Math.max(fullBag(tileSet).length - 2 * RACK_SIZE, 0) + 1;

export function emptyOddsTally(tileSet: TileSet): Tally {
  return new Float64Array(3 * bagSizes(tileSet));
}

export function sampleOdds(host: KernelHost, { layout, leaves, seed, from, to }: Omit<TallyJob, 'order'>): Tally {
  const { length, byteLength } = emptyOddsTally(host.tileSet);
  const tally = host.region('odds tally', byteLength);
  const handle = host.useLeaves('training', leaves);
  host.setGame(layout, defaultPlayRules(host.tileSet));
  for (let game = from; game < to; game++) host.kernel.sampleOdds(seed, game, handle, tally);
  return new Float64Array(host.memory, tally, length).slice();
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
    return [Math.round(mean * 10) / 10, Math.round(deviation * SCALE_PER_DEVIATION * 10) / 10];
  });
}

/** The odds that came with the leaves if they suit the size of the bag, or else rough ones from a few quick games. */
export function oddsFor(host: KernelHost, leaves: Leaves): Odds {
  if (leaves.odds?.length === bagSizes(host.tileSet)) return leaves.odds;
  return fitOdds(sampleOdds(host, { layout: getLayout('standard'), leaves, seed: 0, from: 0, to: ROUGH_GAMES }));
}

/** The chance for the player on turn, whose `lead` counts what both leaves are worth. */
export function winChance(odds: Odds, lead: number, bag: number): number {
  const [tempo, scale] = odds[Math.min(bag, odds.length - 1)];
  return 1 / (1 + Math.exp(-(lead + tempo) / scale));
}

/** The same once the game is over. A tie counts half. */
export function resultOf(lead: number): number {
  return (1 + Math.sign(lead)) / 2;
}
