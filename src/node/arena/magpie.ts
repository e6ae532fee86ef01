/** MAGPIE as a player, driven through its own commands. */
import { resolve } from 'node:path';
import type { PlayerSpec } from '../../engine/arena/player-spec.ts';
import { formatCgp } from '../../formats/cgp.ts';
import { bagSize, type Position, unseenTiles } from '../../rules/position.ts';
import { STARTUP_TIMEOUT, type EngineProtocol, type EngineProcess } from './engine-process.ts';

/** One thread, its word map, no files written, and output that a program can read. */
export const MAGPIE_SETTINGS =
  '-mode sync -savesettings false -autosavegcg false -threads 1 -hr false -printonfinish true -shprompt false -wmp true';

/** Its solver seldom looks at the clock within a depth, so it is stopped after this many times its allowance. */
const MAX_OVERRUN = 3;

function positionCommand(position: Position): string {
  const racks = [position.racks[0], bagSize(position) === 0 ? unseenTiles(position) : []];
  const fields = formatCgp({ ...position, racks }).split(' ', 4);
  // Just after a search that could be stopped, it may swallow one line. An empty one goes first to be that line.
  return `\ncgp ${fields.join(' ')}`;
}

async function simulate(process: EngineProcess, position: Position, patience: number): Promise<string | undefined> {
  const lines = await process.ask([positionCommand(position), 'gsimulate -'], /^finished gsimulate/, patience);
  return lines.find((line) => /^\s*1:/.test(line));
}

async function solve(
  process: EngineProcess,
  position: Position,
  patience: number,
  seconds: number,
): Promise<string | undefined> {
  const bestOf = (lines: readonly string[]): string | undefined =>
    lines.find((_, place) => lines[place - 1]?.startsWith('Play'));
  const done = /^finished endgame/;
  // A mode takes effect from the next command, so only the search runs in the one that hears `stop`.
  const deep = [`${positionCommand(position)} -mode async`, 'endgame -mode sync -eplies 25'];
  const best = bestOf(await process.ask(deep, done, patience, { seconds: MAX_OVERRUN * seconds, line: 'stop' }));
  // Stopped within its first depth, it has no move at all.
  return best ?? bestOf(await process.ask([positionCommand(position), 'endgame -eplies 1'], done, patience));
}

/** The move in a row of its results, in our notation. */
function moveIn(row = ''): string {
  const found = /^\s*(?:1:\s*)?(?:\(exch (\S+)\)|\(?pass|(\S+ \S+))/i.exec(row);
  return found ? (found[2] ?? `-${found[1] ?? ''}`) : '?';
}

/** It simulates with the settings of its own clocked player, and solves the endgame. */
export function magpie({ command = '', folder, lexicon = 'CSW21', seconds, plies = 2 }: PlayerSpec): EngineProtocol {
  const program = resolve(command);
  const settings = [
    MAGPIE_SETTINGS,
    `-ttfraction 0.01 -numplays 15 -plies ${plies} -minplayiterations 30 -threshold none -cutoff 0 -sinfer false`,
    `-tlim ${seconds} -etlim ${seconds}`,
  ];
  return {
    command: [program, 'set', ...settings.join(' ').split(' '), '-lex', lexicon],
    folder: folder ?? resolve(program, '../..'),
    // A `stop` can cross with the end of the search.
    harmless: /^.*no currently running command to stop$/gm,
    async handshake(process) {
      await process.ask(['version'], /^finished version/, STARTUP_TIMEOUT);
      if (process.hasErrorOutput) throw process.failure('refused its settings');
    },
    async askMove(process, position, _view, patience) {
      const row = await (bagSize(position) === 0
        ? solve(process, position, patience, seconds)
        : simulate(process, position, patience));
      // It keeps the old position when it refuses a new one, and says so only on standard error.
      if (process.hasErrorOutput) throw process.failure('refused the position');
      return moveIn(row);
    },
  };
}
