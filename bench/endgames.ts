/**
 * Solves the reference endgames and pre-endgames on one thread, by its processor time.
 *
 *   npx tsx bench/endgames.ts [endgames|unsolved|pre-endgames]...
 *   npx tsx bench/endgames.ts magpie PROGRAM FOLDER     (it times itself by the wall, so give it a quiet core)
 */
import { readFileSync } from 'node:fs';
import { analyse } from '../src/engine/champion/analyse.ts';
import type { Analysis } from '../src/engine/champion/types.ts';
import { parseCgp } from '../src/formats/cgp.ts';
import { formatMove } from '../src/formats/notation.ts';
import { threadClock } from '../src/node/arena/cpu-time.ts';
import { openEngine } from '../src/node/engines.ts';
import { openLexicon } from '../src/node/lexicon/open.ts';
import { startMagpie } from './magpie-process.ts';

const REFERENCE = '../shared/reference';
const engine = openEngine(await openLexicon({ lexicon: `${REFERENCE}/words.txt` }));
const asked = process.argv.length > 2 ? process.argv.slice(2) : ['endgames', 'unsolved', 'pre-endgames'];

function rowsOf(file: string): string[][] {
  const lines = readFileSync(`${REFERENCE}/${file}`, 'utf8').trim().split('\n');
  return lines.slice(file.endsWith('.tsv') ? 1 : 0).map((line) => line.split('\t'));
}

/** `isEnough` stops the search early. */
async function solve(
  cgp: string,
  seconds: number,
  isEnough?: (analysis: Analysis) => boolean,
): Promise<Analysis & { took: number; move: string }> {
  const position = parseCgp(cgp);
  const stop = new AbortController();
  const onProgress = (analysis: Analysis): void => (isEnough?.(analysis) ? stop.abort() : undefined);
  await analyse(engine, position, { rollouts: 1 });
  const started = threadClock();
  const analysis = await analyse(engine, position, { seconds, clock: threadClock, signal: stop.signal, onProgress });
  const took = (threadClock() - started) / 1000;
  return { ...analysis, took, move: formatMove(position.board, analysis.candidates[0].move) };
}

for (const [name, file] of [
  ['endgames', 'endgames.tsv'],
  ['unsolved', 'endgames-unsolved.cgp'],
]) {
  if (!asked.includes(name)) continue;
  const rows = rowsOf(file);
  let [right, proved, seconds] = [0, 0, 0];
  for (const [index, [cgp, value]] of rows.entries()) {
    const { candidates, exact, took, move } = await solve(cgp, 5);
    const { spread } = candidates[0];
    right += Number(spread === Number(value));
    proved += Number(exact);
    seconds += took;
    const isWrong = value !== undefined && spread !== Number(value);
    if (took > 0.2 || isWrong)
      console.log(
        index + 1,
        move,
        spread,
        isWrong ? `not ${value}` : '',
        exact ? 'proved' : '',
        `${took.toFixed(2)} s`,
      );
  }
  const rightText = name === 'endgames' ? `${right} right, ` : '';
  console.log(
    `${name}: of ${rows.length}, ${rightText}${proved} proved within 5 s each; ${seconds.toFixed(1)} s in all`,
  );
}

if (asked.includes('pre-endgames')) {
  const rows = rowsOf('preendgames.tsv');
  let reached = 0;
  for (const [index, [cgp, , , chance]] of rows.entries()) {
    const isEnough = ({ candidates: [first] }: Analysis): boolean =>
      first.proved !== 'nothing' && first.winProbability >= Number(chance);
    const { candidates, took, move } = await solve(cgp, 15, isEnough);
    const { winProbability, proved } = candidates[0];
    reached += Number(winProbability >= Number(chance));
    console.log(
      index + 1,
      move,
      winProbability,
      `listed ${chance}`,
      proved === 'nothing' ? '' : 'proved',
      `${took.toFixed(2)} s`,
    );
  }
  console.log(`pre-endgames: ${reached} of ${rows.length} reach the listed chance within 15 s each`);
}

// MAGPIE does not say that a value is proved. It is taken to be when the search reaches its greatest depth.
if (asked[0] === 'magpie') {
  const rows = rowsOf('endgames.tsv');
  const magpie = startMagpie(asked[1], asked[2], '-ttfraction 0.05 -etlim 5 -eplies 25');
  const times: number[] = [];
  for (const [cgp] of rows) {
    const started = performance.now();
    const answer = (await magpie.ask([`cgp ${cgp}`, 'endgame'], /^finished endgame/, 60)).join('\n');
    if (magpie.hasErrorOutput) throw magpie.failure('refused a position');
    if (answer.includes('depth: 25,')) times.push((performance.now() - started) / 1000);
  }
  magpie.close();
  // It can run past the limit that it is given.
  const proved = times.filter((seconds) => seconds <= 5).length;
  console.log(`MAGPIE: of ${rows.length}, ${proved} proved within 5 s each, and ${times.length - proved} later`);
}
