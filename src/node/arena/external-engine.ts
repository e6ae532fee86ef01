/** Other programs as players. docs/arena.md describes the protocol. */
import type { Entrant } from '../../engine/arena/game.ts';
import type { Contestant } from '../../engine/arena/player-spec.ts';
import { lastTurnOf } from '../../engine/last-turn.ts';
import { formatCgp } from '../../formats/cgp.ts';
import { formatMove, parseMove } from '../../formats/notation.ts';
import { InputError, quote } from '../../rules/errors.ts';
import { moverPosition } from '../../rules/game-view.ts';
import { OutsideProcess, STARTING_PATIENCE, type Dialect } from './engine-process.ts';
import { magpie } from './magpie.ts';

export interface OutsideEntrant extends Entrant {
  close(): void;
}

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

export async function startOutsideEngine(contestant: Contestant): Promise<OutsideEntrant> {
  const name = `the engine ${quote(contestant.label)}`;
  const dialect = contestant.kind === 'magpie' ? magpie(contestant) : lineProtocol(contestant);
  const process = new OutsideProcess(name, dialect.command, dialect.folder, dialect.harmless);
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
