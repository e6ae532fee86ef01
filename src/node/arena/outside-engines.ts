/** Other programs as players. docs/arena.md describes the protocol. */
import { resolve } from 'node:path';
import type { Entrant } from '../../engine/arena/arena-game.ts';
import type { Contestant } from '../../engine/arena/contestants.ts';
import { lastTurnOf } from '../../engine/champion/table-sense.ts';
import { formatCgp } from '../../formats/cgp.ts';
import { formatMove, parseMove } from '../../formats/notation.ts';
import { InputError, quote } from '../../rules/errors.ts';
import { moverPosition } from '../../rules/game-view.ts';
import type { Game } from '../../rules/game.ts';
import { bagSize, type Position, unseenTiles } from '../../rules/position.ts';
import { OutsideProcess } from './outside-process.ts';

export interface OutsideEntrant extends Entrant {
  close(): void;
}

/** How to talk to one kind of program. */
interface Dialect {
  readonly command: readonly string[];
  readonly folder?: string;
  greet(process: OutsideProcess): Promise<unknown>;
  /** Gives its move in our notation. */
  askMove(process: OutsideProcess, position: Position, view: Game, patience: number): Promise<string>;
}

const STARTING_PATIENCE = 120;

/** Words are split at spaces, save within quotes. No shell is involved. */
function splitCommand(command: string): string[] {
  return [...command.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);
}

function lineProtocol({ command = '', folder, seconds, patience }: Contestant): Dialect {
  return {
    command: splitCommand(command),
    folder,
    greet: (process) => process.ask(['rackful 1'], /^ready\b/, patience ?? STARTING_PATIENCE),
    async askMove(process, position, view, limit) {
      const last = lastTurnOf(view);
      const told = last && (last.kind === 'play' ? formatMove(last.board, last.play) : `-${last.count}`);
      const lines = [...(told ? [`last ${told}`] : []), `go ${seconds} ${formatCgp(position)}`];
      return (await process.ask(lines, /^move /, limit)).at(-1)?.slice('move '.length) ?? '';
    },
  };
}

/** One thread, its word map, no files written, and output that a program can read. */
export const MAGPIE_SETTINGS =
  '-mode sync -savesettings false -autosavegcg false -threads 1 -hr false -printonfinish true -shprompt false -wmp true';

/** MAGPIE simulates with the settings of its own clocked player, and solves the endgame. */
function magpie({ command = '', folder, lexicon = 'CSW21', seconds, plies = 2 }: Contestant): Dialect {
  const program = resolve(command);
  const settings = [
    MAGPIE_SETTINGS,
    `-ttfraction 0.01 -numplays 15 -plies ${plies} -minplayiterations 30 -threshold none -cutoff 0 -sinfer false`,
    `-tlim ${seconds} -etlim ${seconds} -eplies 25`,
  ];
  return {
    command: [program, 'set', ...settings.join(' ').split(' '), '-lex', lexicon],
    folder: folder ?? resolve(program, '../..'),
    async greet(process) {
      await process.ask(['version'], /^finished version/, STARTING_PATIENCE);
      if (process.hasComplained) throw process.failure('refused its settings');
    },
    async askMove(process, position, _view, limit) {
      const isEndgame = bagSize(position) === 0;
      const racks = [position.racks[0], isEndgame ? unseenTiles(position) : []];
      const request = [
        `cgp ${formatCgp({ ...position, racks })
          .split(' ', 4)
          .join(' ')}`,
        isEndgame ? 'endgame' : 'gsimulate -',
      ];
      const lines = await process.ask([...request, 'version'], /^finished version/, limit);
      // It keeps the old position when it refuses a new one, and says so only on standard error.
      if (process.hasComplained) throw process.failure('refused the position');
      const first = isEndgame
        ? lines[lines.findIndex((line) => line.startsWith('Play')) + 1]
        : lines.find((line) => /^\s*1:/.test(line));
      const [, exchanged, play] = /^\s*(?:1:\s*)?(?:\(exch (\S+)\)|\(?pass|(\S+ \S+))/i.exec(first ?? '') ?? [
        undefined,
        '',
        '?',
      ];
      return play ?? `-${exchanged ?? ''}`;
    },
  };
}

export async function startOutsideEngine(contestant: Contestant): Promise<OutsideEntrant> {
  const name = `the engine ${quote(contestant.label)}`;
  const dialect = contestant.kind === 'magpie' ? magpie(contestant) : lineProtocol(contestant);
  const process = new OutsideProcess(name, dialect.command, dialect.folder);
  await dialect.greet(process).catch((error: unknown) => {
    process.close();
    throw error;
  });
  return {
    name,
    async choose(view) {
      const position = moverPosition(view);
      const before = process.seconds;
      const text = await dialect.askMove(process, position, view, contestant.patience ?? 60 + 20 * contestant.seconds);
      try {
        return { action: parseMove(position.board, text, { exact: true }), seconds: process.seconds - before };
      } catch (error) {
        throw error instanceof InputError
          ? process.failure(`made the illegal move ${quote(text)}: ${error.message}`)
          : error;
      }
    },
    close: () => process.close(),
  };
}
