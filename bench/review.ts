/**
 * Measures game review on one thread, with fixed work, so the figures do not depend on the machine.
 *
 *   npx tsx bench/review.ts [levels|seeds|games]... [--rollouts N] [--games N]
 */
import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { playArenaGame } from '../src/engine/arena/game.ts';
import type { Engine } from '../src/engine/engine.ts';
import { Mean } from '../src/engine/mean.ts';
import { chooseAction } from '../src/engine/players.ts';
import { parseGcg } from '../src/formats/gcg/parse.ts';
import { openEngine } from '../src/node/engines.ts';
import { openLexicon } from '../src/node/lexicon/open.ts';
import { createGame, type Game } from '../src/rules/game.ts';
import { isError, isMistake } from '../src/study/review/grades.ts';
import { reviewGame } from '../src/study/review/review.ts';
import { turnsOf } from '../src/study/review/turns.ts';
import type { Grade, Verdict } from '../src/study/review/types.ts';

const LEVELS = ['beginner', 'casual', 'regular', 'club', 'static'];
const VALID_GAMES = '../shared/games/valid';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rollouts: { type: 'string' }, games: { type: 'string', default: '16' } },
});
const games = Number(values.games);
const engines = new Map<string, Engine>();

async function verdictsOf(game: Game, rollouts: number, seed = 0): Promise<(Verdict | undefined)[]> {
  const options = { rollouts: Number(values.rollouts ?? rollouts), seed };
  return (await reviewGame(await engineFor(game), game, options)).turns.map(({ verdict }) => verdict);
}

async function engineFor({ tileSet }: Game): Promise<Engine> {
  const engine = engines.get(tileSet.name) ?? openEngine(await openLexicon({ tileSet }));
  engines.set(tileSet.name, engine);
  return engine;
}

async function selfPlay(level: string, seed: number): Promise<Game> {
  const blank = createGame({ players: [{ name: 'first' }, { name: 'second' }], rules: { challenge: 'void' } });
  const engine = await engineFor(blank);
  const choose = async (view: Game) => ({ action: await chooseAction(engine, view, { level, seed }), seconds: 0 });
  const entrant = { name: level, choose };
  return (await playArenaGame(engine, blank, [entrant, entrant], seed)).game;
}

function publicGames(): Game[] {
  const names = readdirSync(VALID_GAMES).sort();
  return names.map((name) => parseGcg(readFileSync(`${VALID_GAMES}/${name}`)).game);
}

async function levels(): Promise<void> {
  console.log(`Loss for each turn in ${games} games of each level against itself, with two standard errors`);
  for (const level of LEVELS) {
    const [points, wins] = [new Mean(), new Mean()];
    for (let seed = 1; seed <= games; seed++) {
      for (const verdict of await verdictsOf(await selfPlay(level, seed), 1000)) {
        if (!verdict) continue;
        points.add(verdict.equityLoss);
        wins.add(100 * verdict.winLoss);
      }
    }
    const show = ({ value, error }: Mean): string => `${value.toFixed(2)} ±${(2 * error).toFixed(2)}`;
    console.log(`  ${level.padEnd(9)} ${show(points)} points, ${show(wins)}% of a win, ${points.count} turns`);
  }
}

async function agreement(name: string, sample: readonly Game[]): Promise<void> {
  const pairs: (Grade | undefined)[][] = [];
  for (const game of sample) {
    const [first, second] = [await verdictsOf(game, 6000, 1), await verdictsOf(game, 6000, 2)];
    pairs.push(...first.map((verdict, turn) => [verdict?.grade, second[turn]?.grade]));
  }
  const share = (test: (grade: Grade | undefined) => boolean): string => {
    const [both, either] = [pairs.filter((pair) => pair.every(test)), pairs.filter((pair) => pair.some(test))];
    return `${both.length} of ${either.length} (${((100 * both.length) / either.length).toFixed(1)}%)`;
  };
  console.log(`  ${name}, ${pairs.length} turns: mistakes ${share(isMistake)}; with inaccuracies ${share(isError)}`);
}

async function seeds(): Promise<void> {
  console.log('Turns that both of two seeds mark, of those that either does');
  const withRacks = publicGames().filter((game) => turnsOf(game).filter(({ unjudged }) => !unjudged).length >= 20);
  await agreement("people's games", withRacks.slice(0, games));
  for (const level of ['club', 'static']) {
    await agreement(level, await Promise.all(Array.from({ length: games / 2 }, (_, seed) => selfPlay(level, seed))));
  }
}

async function everyGame(): Promise<void> {
  const all = publicGames();
  const verdicts: (Verdict | undefined)[] = [];
  for (const game of all) verdicts.push(...(await verdictsOf(game, 100)));
  console.log(
    `Reviewed ${all.length} public games: ${verdicts.filter(Boolean).length} of ${verdicts.length} turns judged`,
  );
}

const PARTS: Readonly<Record<string, () => Promise<void>>> = { levels, seeds, games: everyGame };
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name]();
