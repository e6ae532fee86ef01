import { analyse } from '../../engine/champion/analyse.ts';
import { parseLastTurn } from '../../engine/last-turn.ts';
import type { Analysis, Candidate } from '../../engine/champion/types.ts';
import type { Engine } from '../../engine/engine.ts';
import { formatLine, formatMove, parseMove } from '../../formats/notation.ts';
import { type NodePool, openPool } from '../../node/pool.ts';
import type { Board } from '../../rules/board.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import { formatTable, percent, print, printJson, progressBar, rounded } from '../output.ts';
import { forEachPosition, type PositionOptions } from './positions.ts';

interface BestOptions extends PositionOptions {
  readonly time: number;
  readonly rollouts?: number;
  readonly top?: number;
  readonly include?: readonly string[];
  readonly last?: string;
  readonly plies?: number;
}

const DEFAULT_TOP = 8;

/** An interrupt stops the thinking, and the best so far is given. A second one stops the program. */
export async function best(words: readonly string[], options: BestOptions): Promise<void> {
  const pools = new Map<Engine, NodePool>();
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  await forEachPosition(words, options, async (position, engine) => {
    if (stop.signal.aborted) return;
    const { board } = position;
    const open = pools.get(engine) ?? openPool(engine, options.threads);
    pools.set(engine, open);
    const bar = progressBar();
    const include = options.include?.map((text) => parseMove(board, text, options));
    const analysis = await analyse(engine, position, {
      pool: open.pool,
      seconds: options.time,
      rollouts: options.rollouts,
      seed: options.seed,
      plies: options.plies,
      breadth: Math.max(options.top ?? 2, 2),
      include,
      lastTurn: options.last === undefined ? undefined : parseLastTurn(position, options.last, options.coordinates),
      signal: stop.signal,
      onProgress: ({ progress, candidates: [first] }) =>
        bar.update(progress, 1, `${formatMove(board, first.move, options)}  ${percent(first.winProbability)}`),
    }).finally(() => bar.clear());

    const asked = new Set(include?.map((move) => formatMove(board, move)));
    const shown = analysis.candidates.filter(
      ({ move }, place) => place < (options.top ?? DEFAULT_TOP) || asked.has(formatMove(board, move)),
    );
    if (options.json) printJson(toJson(board, analysis, shown, options));
    else print(toText(board, analysis, shown, options));
  });
  await Promise.all([...pools.values()].map((open) => open.close()));
}

function toJson(board: Board, { method, exact }: Analysis, shown: readonly Candidate[], options: BestOptions): object {
  const candidates = shown.map((candidate) => ({
    move: formatMove(board, candidate.move, options),
    score: candidate.score,
    leave: formatTiles(board.tileSet, candidate.leave),
    winProbability: rounded(candidate.winProbability, 6),
    winError: rounded(candidate.winError, 6),
    spread: rounded(candidate.spread, 2),
    spreadError: rounded(candidate.spreadError, 2),
    trials: candidate.trials,
    proved: candidate.proved,
    line: formatLine(board, candidate.line, options),
  }));
  const [{ move, score, winProbability, spread, line }] = candidates;
  return { move, score, winProbability, spread, exact, line, method, candidates };
}

function toText(board: Board, { method, exact }: Analysis, shown: readonly Candidate[], options: BestOptions): string {
  const isEndgame = method === 'endgame';
  const margin = (error: number): string => (error > 0 ? `±${(2 * error).toFixed(1)}` : '');
  const rows = shown.map((candidate) => [
    formatMove(board, candidate.move, options),
    candidate.score,
    formatTiles(board.tileSet, candidate.leave),
    percent(candidate.winProbability),
    margin(100 * candidate.winError),
    `${candidate.spread > 0 ? '+' : ''}${candidate.spread.toFixed(isEndgame ? 0 : 1)}`,
    margin(candidate.spreadError),
    isEndgame ? formatLine(board, candidate.line, options).slice(1).join(', ') : candidate.trials,
  ]);
  const heading = ['Move', 'Score', 'Leave', 'Wins', '', 'Spread', '', isEndgame ? 'Then' : 'Deals'];
  const verdicts = {
    static: 'By score and leave alone.',
    simulation: 'By simulation.',
    'pre-endgame': `Over every draw; the first chance is ${shown[0].proved === 'nothing' ? 'not ' : ''}proved.`,
    endgame: exact ? 'Endgame solved exactly.' : 'Endgame searched, but not proved in the time.',
  };
  return `${formatTable([heading, ...rows], `lrlrlrl${isEndgame ? 'l' : 'r'}`)}\n${verdicts[method]}`;
}
