/**
 * Compares players move by move, which shows a small difference in far less time than a match does. They are given the
 * same positions, and where they disagree each move is played out to the end by static play, on the same deals.
 *
 *   npx tsx bench/decisions.ts GAMES PLAYER PLAYER...     as in: 50 champion:time=0.25 champion:time=0.25,plies=4
 *
 * It cannot judge inference, since its deals are blind, nor the end of the game, which static play gets wrong.
 */
import { playArenaGame } from '../src/engine/arena/game.ts';
import { parsePlayerSpec } from '../src/engine/arena/player-spec.ts';
import { keyOfMove, valueMove, withoutRepeats } from '../src/engine/champion/candidates.ts';
import { outcomesOf } from '../src/engine/champion/rollout-stats.ts';
import { TO_THE_END } from '../src/engine/host/host.ts';
import { Mean } from '../src/engine/mean.ts';
import { chooseAction, chooseMove } from '../src/engine/players.ts';
import { threadClock } from '../src/node/arena/cpu-time.ts';
import { openEngine } from '../src/node/engines.ts';
import { openLexicon } from '../src/node/lexicon/open.ts';
import { createRules } from '../src/rules/game-rules.ts';
import { moverPosition } from '../src/rules/game-view.ts';
import { createGame, type Game } from '../src/rules/game.ts';
import { bagSize, type Position } from '../src/rules/position.ts';

const LEAST_BAG = 12;
const DEALS = 600;

const [games, ...labels] = process.argv.slice(2);
const players = labels.map((label) => parsePlayerSpec(label, { seconds: 1 }));
const engine = openEngine(await openLexicon({ lexicon: '../shared/reference/words.txt' }));
const { tileSet } = engine.lexicon;

async function positionsOfGame(seed: number): Promise<Position[]> {
  const positions: Position[] = [];
  const choose = async (view: Game) => {
    positions.push(moverPosition(view));
    return { action: await chooseAction(engine, view, { level: 'learned' }), seconds: 0 };
  };
  const arenaPlayers = ['A', 'B'].map((name) => ({ name, choose }));
  const rules = createRules(tileSet, { challenge: 'void', clock: null });
  await playArenaGame(
    engine,
    createGame({ tileSet, rules, players: [{ name: 'A' }, { name: 'B' }] }),
    arenaPlayers,
    seed,
  );
  return positions.filter((position) => bagSize(position) >= LEAST_BAG);
}

/** The chance of winning after each player's move, less that after the first player's. */
async function gainsIn(position: Position, seed: number): Promise<number[]> {
  const chosen = [];
  for (const player of players) {
    const options = { ...player, level: player.kind, seed, allowSlurs: true, clock: threadClock };
    chosen.push(valueMove(engine, position, await chooseMove(engine, position, options)));
  }
  const candidates = withoutRepeats(position, chosen);
  if (candidates.length === 1) return players.map(() => 0);
  const job = { position, candidates, guesses: new BigUint64Array(), plies: TO_THE_END, seed, from: 0, to: DEALS };
  const results = engine.host.runTrials(job);
  const chances = candidates.map((_, place) =>
    outcomesOf(results, place, candidates.length).reduce((sum, { chance }) => sum + chance / DEALS, 0),
  );
  const keys = candidates.map(({ move }) => keyOfMove(position, move));
  return chosen.map(({ move }) => chances[keys.indexOf(keyOfMove(position, move))] - chances[0]);
}

const gains = players.map(() => new Mean());
for (let game = 1; game <= Number(games); game++) {
  for (const position of await positionsOfGame(101 * game)) {
    (await gainsIn(position, gains[0].count)).forEach((gain, at) => gains[at].add(gain));
  }
  if (game % 10 !== 0 && game < Number(games)) continue;
  const percent = (perTurn: number): string => ((100 * perTurn * gains[0].count) / (2 * game)).toFixed(2);
  console.log(`After ${gains[0].count} positions, win rate beside ${labels[0]}, with its 95% interval:`);
  for (const [at, { value, error }] of [...gains.entries()].slice(1)) {
    console.log(`  ${labels[at]}: ${percent(value)} ± ${percent(1.96 * error)}`);
  }
}
